//! Who the pieces are.

use core::fmt;

use super::Shape;

/// The name of a domino. The discriminant is its number in a config line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum General {
    /// 关羽
    GuanYu = 2,
    /// 张飞
    ZhangFei,
    /// 赵云
    ZhaoYun,
    /// 马超
    MaChao,
    /// 黄忠
    HuangZhong,
    /// 魏延
    WeiYan,
    /// 姜维
    JiangWei,
    /// 关平
    GuanPing,
    /// 周仓
    ZhouCang,
}

impl General {
    /// Every general, by number.
    pub const ALL: [Self; 9] = [
        Self::GuanYu,
        Self::ZhangFei,
        Self::ZhaoYun,
        Self::MaChao,
        Self::HuangZhong,
        Self::WeiYan,
        Self::JiangWei,
        Self::GuanPing,
        Self::ZhouCang,
    ];

    /// The name in Chinese.
    pub fn name(self) -> &'static str {
        match self {
            Self::GuanYu => "关羽",
            Self::ZhangFei => "张飞",
            Self::ZhaoYun => "赵云",
            Self::MaChao => "马超",
            Self::HuangZhong => "黄忠",
            Self::WeiYan => "魏延",
            Self::JiangWei => "姜维",
            Self::GuanPing => "关平",
            Self::ZhouCang => "周仓",
        }
    }

    /// The shape that the general's number means in a config line.
    pub(super) fn config_shape(self) -> Shape {
        if matches!(self as u8, 3..=6) { Shape::Vertical } else { Shape::Horizontal }
    }
}

/// Who a piece is. Displays as its Chinese name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Role {
    /// The 2x2.
    CaoCao,
    /// A domino.
    General(General),
    /// A soldier, numbered from one in the reading order of the starting layout.
    Soldier(u8),
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::CaoCao => f.write_str("曹操"),
            Self::General(general) => f.write_str(general.name()),
            Self::Soldier(number) => write!(f, "兵 {number}"),
        }
    }
}
