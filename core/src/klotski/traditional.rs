//! The traditional layouts.

use super::notation::plain;

/// A layout that is built in under its names.
///
/// ```
/// use huarong_core::klotski::Traditional;
///
/// assert_eq!(Traditional::find("heng-dao-li-ma").unwrap().chinese, "横刀立马");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Traditional {
    /// The name in Chinese.
    pub chinese: &'static str,
    /// The same in pinyin.
    pub pinyin: &'static str,
    /// A name in English.
    pub english: &'static str,
    /// The layout, as a shape grid.
    pub grid: &'static str,
}

impl Traditional {
    /// Every traditional layout.
    pub const ALL: &'static [Self] = &LAYOUTS;

    /// Looks up any of the names, whatever its case, spaces and hyphens.
    pub fn find(name: &str) -> Option<&'static Self> {
        fn letters(name: &str) -> impl Iterator<Item = char> {
            let letters = name.chars().map(|letter| plain(letter).to_ascii_lowercase());
            letters.filter(|letter| !matches!(letter, ' ' | '-' | '_'))
        }
        let first = letters(name).next()?;
        Self::ALL.iter().find(|layout| {
            [layout.chinese, layout.pinyin, layout.english]
                .into_iter()
                .filter(|known| known.starts_with([first, first.to_ascii_uppercase()]))
                .any(|known| letters(known).eq(letters(name)))
        })
    }
}

const fn named(
    chinese: &'static str,
    pinyin: &'static str,
    english: &'static str,
    grid: &'static str,
) -> Traditional {
    Traditional { chinese, pinyin, english, grid }
}

#[rustfmt::skip]
static LAYOUTS: [Traditional; 39] = [
    named("横刀立马", "Heng Dao Li Ma", "Classic", "VCCV/VCCV/VHHV/VSSV/S..S"),
    named("指挥若定", "Zhi Hui Ruo Ding", "Calm Command", "VCCV/VCCV/SHHS/VSSV/V..V"),
    named("将拥曹营", "Jiang Yong Cao Ying", "Generals Round the Camp", ".CC./VCCV/VVVV/SVVS/HHSS"),
    named("齐头并进", "Qi Tou Bing Jin", "Marching Abreast", "VCCV/VCCV/SSSS/VHHV/V..V"),
    named("兵分三路", "Bing Fen San Lu", "Three Columns", "SCCS/VCCV/VHHV/VSSV/V..V"),
    named("雨声淅沥", "Yu Sheng Xi Li", "Pattering Rain", "VCCS/VCCS/VHHV/VV.V/SV.S"),
    named("左右布兵", "Zuo You Bu Bing", "Troops on Both Flanks", "SCCS/SCCS/VVVV/VVVV/.HH."),
    named("桃花园中", "Tao Hua Yuan Zhong", "The Peach Garden", "SCCS/VCCV/VVVV/SVVS/.HH."),
    named("一路进军", "Yi Lu Jin Jun", "A Single Advance", "VCCS/VCCS/VVVS/VVVS/.HH."),
    named("一路顺风", "Yi Lu Shun Feng", "Fair Winds", "VCCS/VCCS/VHHV/VSVV/.SV."),
    named("围而不歼", "Wei Er Bu Jian", "Encircled but Spared", "VCCS/VCCS/VHHS/VVVS/.VV."),
    named("捷足先登", "Jie Zu Xian Deng", "The Swift Arrive First", "SCCS/SCCS/.HH./VVVV/VVVV"),
    named("插翅难飞", "Cha Chi Nan Fei", "Wings Would Not Help", "VCCS/VCCS/HHSS/VHHV/V..V"),
    named("守口如瓶 I", "Shou Kou Ru Ping I", "Bottled Up I", "VCCV/VCCV/SV.S/SV.S/HHHH"),
    named("守口如瓶 II", "Shou Kou Ru Ping II", "Bottled Up II", "SCCS/VCCV/VV.V/SV.S/HHHH"),
    named("双将挡路", "Shuang Jiang Dang Lu", "Two Bar the Road", "VCCS/VCCS/VHHV/VHHV/S..S"),
    named("横马当关", "Heng Ma Dang Guan", "Horses Across the Pass", "VCCV/VCCV/HHHH/SV.S/SV.S"),
    named("层层设防 I", "Ceng Ceng She Fang I", "Defence in Depth I", "VCCV/VCCV/SHHS/SHHS/.HH."),
    named("层层设防 II", "Ceng Ceng She Fang II", "Defence in Depth II", "SCCS/VCCV/VHHV/SHHS/.HH."),
    named("兵挡将阻", "Bing Dang Jiang Zu", "Blocked by All Ranks", "SCCV/SCCV/VHHS/VHHS/.HH."),
    named("堵塞要道", "Du Se Yao Dao", "The Choked Road", "SCCS/SCCS/VVHH/VVHH/.HH."),
    named("瓮中之鳖", "Weng Zhong Zhi Bie", "Turtle in a Jar", "VCCV/VCCV/HHHH/SHHS/S..S"),
    named("层峦叠嶂", "Ceng Luan Die Zhang", "Peak upon Peak", "VCCV/VCCV/SHHS/HHHH/S..S"),
    named("水泄不通", "Shui Xie Bu Tong", "Watertight", "VCCS/VCCS/HHHH/HHHH/S..S"),
    named("四路进兵", "Si Lu Jin Bing", "Four Columns", "SCCS/SCCS/V.HH/V.HH/HHHH"),
    named("入地无门", "Ru Di Wu Men", "Nowhere to Hide", "VCCS/VCCS/SHHS/HHHH/.HH."),
    named("勇闯五关", "Yong Chuang Wu Guan", "Storming Five Passes", "SCCS/SCCS/HHHH/HHHH/.HH."),
    named("四面楚歌", "Si Mian Chu Ge", "Songs on Every Side", "VSSV/VCCV/SCCV/VHHV/V..S"),
    named("前呼后拥", "Qian Hu Hou Yong", "The Retinue", "SSCC/HHCC/HHHH/HHHH/..SS"),
    named("兵临曹营", "Bing Lin Cao Ying", "At the Camp Gates", "SCCS/SCCS/VHHV/VVVV/.VV."),
    named("五将逼宫", "Wu Jiang Bi Gong", "Five Storm the Palace", "HHHH/VCCV/VCCV/SHHS/S..S"),
    named("前挡后阻", "Qian Dang Hou Zu", "Barred Front and Rear", "CCHH/CCVS/VVVS/VVSS/.HH."),
    named("近在咫尺", "Jin Zai Zhi Chi", "So Near", "SVVV/SVVV/HHSS/HHCC/..CC"),
    named("走投无路", "Zou Tou Wu Lu", "No Way Out", "VCCV/VCCV/VVSV/VVSV/S..S"),
    named("比翼横空", "Bi Yi Heng Kong", "Wing to Wing", "HHCC/HHCC/HHHH/S.SV/S.SV"),
    named("夹道藏兵", "Jia Dao Cang Bing", "Roadside Ambush", "CCSV/CCSV/HHHH/HHHH/S..S"),
    named("屯兵东路", "Tun Bing Dong Lu", "The Eastern Garrison", "CCVV/CCVV/HHSS/VVSS/VV.."),
    named("四将连关", "Si Jiang Lian Guan", "Four Hold the Pass", "CCHH/CCHH/VVHH/VVSS/S..S"),
    named("峰回路转", "Feng Hui Lu Zhuan", "The Winding Road", "SSSV/CCVV/CCVV/.HHV/.SHH"),
];
