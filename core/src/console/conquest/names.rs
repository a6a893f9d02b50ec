//! The built-in names in both languages. Any other name shows as it was written.

use core::fmt::{self, Write};

use crate::conquest::war::General;
use crate::console::text::{Language, Phrase, Text};

/// In the order of their colours.
pub const KINGDOMS: [Phrase; 3] = [Phrase("Shu", "蜀"), Phrase("Wei", "魏"), Phrase("Wu", "吴")];

const MAPS: [(&str, Phrase); 3] = [
    ("three-kingdoms", Phrase("Three Kingdoms", "三分天下")),
    ("red-cliffs", Phrase("Red Cliffs", "赤壁之战")),
    ("all-under-heaven", Phrase("All Under Heaven", "逐鹿九州")),
];

const CITIES: [Phrase; 34] = [
    Phrase("Chengdu", "成都"),
    Phrase("Hanzhong", "汉中"),
    Phrase("Jingzhou", "荆州"),
    Phrase("Xiangyang", "襄阳"),
    Phrase("Jiangling", "江陵"),
    Phrase("Chang'an", "长安"),
    Phrase("Luoyang", "洛阳"),
    Phrase("Jianye", "建业"),
    Phrase("Hefei", "合肥"),
    Phrase("Nanjun", "南郡"),
    Phrase("Xuchang", "许昌"),
    Phrase("Jiangzhou", "江州"),
    Phrase("Yong'an", "永安"),
    Phrase("Wan", "宛城"),
    Phrase("Shouchun", "寿春"),
    Phrase("Shangyong", "上庸"),
    Phrase("Jiangxia", "江夏"),
    Phrase("Changsha", "长沙"),
    Phrase("Chaisang", "柴桑"),
    Phrase("Kuaiji", "会稽"),
    Phrase("Guangling", "广陵"),
    Phrase("Jianning", "建宁"),
    Phrase("Tianshui", "天水"),
    Phrase("Wuwei", "武威"),
    Phrase("Jinyang", "晋阳"),
    Phrase("Ye", "邺城"),
    Phrase("Ji", "蓟城"),
    Phrase("Beihai", "北海"),
    Phrase("Xiapi", "下邳"),
    Phrase("Wuling", "武陵"),
    Phrase("Jiaozhi", "交趾"),
    Phrase("Nanhai", "南海"),
    Phrase("Yuzhang", "豫章"),
    Phrase("Wujun", "吴郡"),
];

/// A name from a map, with its two forms if it is a known one.
#[derive(Clone, Copy)]
pub enum Name<'n> {
    Known(Phrase),
    Own(&'n str),
}

impl Text for Name<'_> {
    fn write(&self, language: Language, out: &mut dyn Write) -> fmt::Result {
        match self {
            Self::Known(phrase) => phrase.write(language, out),
            Self::Own(name) => out.write_str(name),
        }
    }
}

pub fn kingdom(faction: &str) -> Option<usize> {
    KINGDOMS.iter().position(|known| known.0.eq_ignore_ascii_case(faction) || known.1 == faction)
}

pub fn faction(name: &str) -> Name<'_> {
    kingdom(name).map_or(Name::Own(name), |place| Name::Known(KINGDOMS[place]))
}

pub fn map(name: &str) -> Name<'_> {
    MAPS.iter().find(|known| known.0 == name).map_or(Name::Own(name), |known| Name::Known(known.1))
}

pub fn city(name: &str) -> Name<'_> {
    CITIES.iter().find(|known| known.1 == name).map_or(Name::Own(name), |&known| Name::Known(known))
}

pub fn general(general: General) -> Phrase {
    match general {
        General::Greedy | General::Captain => Phrase("Captain", "校尉"),
        General::Marshal => Phrase("Marshal", "都督"),
        General::Sage => Phrase("Sage", "军神"),
    }
}
