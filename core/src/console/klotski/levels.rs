//! The built-in levels, easiest first. A test solves each one to check its par.

use crate::console::text::Phrase;
use crate::klotski::Traditional;

pub struct BuiltIn {
    pub par: u16,
    /// The common code.
    pub code: u64,
    pub name: Phrase,
}

pub fn find(code: u64) -> Option<&'static BuiltIn> {
    ALL.iter().find(|level| level.code == code)
}

const fn lesson(par: u16, code: u64, english: &'static str, chinese: &'static str) -> BuiltIn {
    BuiltIn { par, code, name: Phrase(english, chinese) }
}

const fn traditional(par: u16, code: u64, chinese: &'static str) -> BuiltIn {
    let mut index = 0;
    while !Traditional::ALL[index].chinese.eq_ignore_ascii_case(chinese) {
        index += 1;
    }
    lesson(par, code, Traditional::ALL[index].english, chinese)
}

pub static ALL: [BuiltIn; 64] = [
    lesson(3, 0x5_9BC0_0F00, "First Outing", "初出茅庐"),
    lesson(4, 0x5_DC02_0BC0, "A Trial of Arms", "小试牛刀"),
    lesson(5, 0x5_128F_0F00, "Sound the Retreat", "鸣金收兵"),
    lesson(6, 0x5_50F8_2F00, "One Side Left Open", "网开一面"),
    lesson(7, 0x5_50F2_8F00, "Lure the Tiger", "调虎离山"),
    lesson(8, 0x9_9BFC_0400, "The Secret March", "暗度陈仓"),
    lesson(9, 0x5_13FC_A3C0, "Feint to the East", "声东击西"),
    lesson(10, 0x5_9BC4_C300, "Plums Ahead", "望梅止渴"),
    lesson(11, 0x5_9BC4_3C00, "Shed the Robe", "割须弃袍"),
    lesson(12, 0x1_FF82_0500, "Three Visits", "三顾茅庐"),
    lesson(13, 0x1_005B_EF00, "Camp by Camp", "步步为营"),
    lesson(14, 0x1_FF28_0500, "Arrows on Loan", "草船借箭"),
    lesson(15, 0x1_FA0C_3500, "The Empty Shell", "金蝉脱壳"),
    lesson(16, 0x1_F0EB_0500, "One Blade Alone", "单刀赴会"),
    lesson(17, 0x1_FF12_6000, "Back to Go Forward", "以退为进"),
    lesson(18, 0x1_F03C_9900, "The Chained Fleet", "铁索连舟"),
    lesson(19, 0x1_FAF5_0000, "The East Wind", "巧借东风"),
    lesson(20, 0x1_F099_3C00, "Camps Aflame", "火烧连营"),
    lesson(21, 0x5_5AC3_FF00, "A Foe in Every Bush", "草木皆兵"),
    traditional(22, 0x2_F554_3C00, "前呼后拥"),
    lesson(23, 0x1_FF82_FDC0, "Let Go to Catch", "欲擒故纵"),
    lesson(24, 0x5_BE0B_E400, "Ambush All Round", "十面埋伏"),
    lesson(25, 0x1_FFBE_0DC0, "The Empty Fort", "空城退敌"),
    lesson(26, 0x5_DC3E_A800, "Seven Armies Drown", "水淹七军"),
    lesson(27, 0x5_DFC2_A800, "Seven Times Freed", "七擒七纵"),
    traditional(28, 0x2_55CE_CC00, "比翼横空"),
    lesson(29, 0x1_FA0B_E400, "Six Sorties", "六出祁山"),
    lesson(30, 0x1_FF3C_9BC0, "The Long Ride", "千里单骑"),
    traditional(32, 0x1_FF12_A800, "捷足先登"),
    traditional(34, 0x1_FF55_1000, "勇闯五关"),
    traditional(34, 0x1_FF9A_8000, "兵临曹营"),
    traditional(36, 0x5_5ADF_0C00, "五将逼宫"),
    traditional(39, 0x1_BE6E_3000, "一路顺风"),
    traditional(39, 0x0_5A7F_0C00, "四将连关"),
    traditional(40, 0x1_FFA5_1000, "堵塞要道"),
    traditional(42, 0x0_6EBF_1000, "前挡后阻"),
    traditional(47, 0x1_BE68_CC00, "雨声淅沥"),
    traditional(54, 0x1_FFAA_1000, "左右布兵"),
    traditional(56, 0x5_BEE9_0C00, "四面楚歌"),
    traditional(58, 0x1_BEAF_1000, "一路进军"),
    traditional(60, 0x1_AFF9_8000, "齐头并进"),
    traditional(62, 0x1_BE7A_C000, "围而不歼"),
    traditional(62, 0x1_BDF9_8000, "插翅难飞"),
    traditional(70, 0x1_ADEF_8000, "指挥若定"),
    traditional(70, 0x1_FAAF_1000, "桃花园中"),
    traditional(71, 0x0_A7EB_C000, "屯兵东路"),
    traditional(72, 0x1_0AAF_7C00, "将拥曹营"),
    traditional(72, 0x1_FA6F_8000, "兵分三路"),
    traditional(73, 0x1_BE67_0C00, "双将挡路"),
    traditional(75, 0x0_ED57_0C00, "夹道藏兵"),
    traditional(77, 0x1_FF84_5400, "四路进兵"),
    traditional(79, 0x1_BD57_0C00, "水泄不通"),
    traditional(81, 0x1_A9BF_0C00, "横刀立马"),
    traditional(81, 0x1_AE3C_D400, "守口如瓶 I"),
    traditional(83, 0x1_A5E3_CC00, "横马当关"),
    traditional(87, 0x1_EE77_1000, "兵挡将阻"),
    traditional(87, 0x1_BF75_1000, "入地无门"),
    traditional(98, 0x1_ADD7_0C00, "层峦叠嶂"),
    traditional(98, 0xE_EADF_4000, "近在咫尺"),
    traditional(99, 0x1_FA8C_D400, "守口如瓶 II"),
    traditional(102, 0x1_ADF7_1000, "层层设防 I"),
    traditional(103, 0x1_A5DF_0C00, "瓮中之鳖"),
    traditional(120, 0x1_FA77_1000, "层层设防 II"),
    traditional(138, 0x4_FEA1_3400, "峰回路转"),
];
