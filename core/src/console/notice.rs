//! Messages that wait for the player to read them.

use heapless::String;

use super::gfx::Scene;
use super::text::{Phrase, Plain, shortened};
use super::ui::{Dialog, keys};

/// What a message is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Topic {
    /// The save is from a newer version, and is left alone.
    NewerSave,
    /// Part of the save could not be read.
    DamagedSave,
    /// The save cannot be written.
    CannotSave,
    /// Another program has the save open.
    SaveInUse,
    /// There is no room for another best result.
    ResultsFull,
    /// There is no room for another of the player's levels.
    OwnLevelsFull,
    /// Some or all of a level file could not be read.
    BadLevels,
    /// A map file could not be read or played.
    BadMap,
    /// The level pack fails its checksum.
    DamagedPack,
    /// The level pack is from a newer version.
    NewerPack,
    /// The clipboard holds no layout, or cannot be used.
    Clipboard,
    /// After several faults in a row, the games in progress have been left out.
    GameLeftOut,
    /// After more, the whole save has.
    SaveLeftOut,
}

pub struct Notice {
    pub topic: Topic,
    /// The cause, in the shell's own words.
    detail: String<240>,
}

impl Notice {
    pub fn new(topic: Topic, detail: &str) -> Self {
        Self { topic, detail: shortened(detail) }
    }

    pub fn draw(&self, scene: &mut Scene) {
        const NOT_SAVING: Phrase = Phrase("Not saving", "无法存档");
        const FULL: Phrase = Phrase("No room", "空间已满");
        const LEVELS: Phrase = Phrase("Level file", "关卡文件");
        let (title, text) = match self.topic {
            Topic::NewerSave => (
                NOT_SAVING,
                Phrase(
                    "The save is from a newer version, so it is left as it is. You can play, but nothing will be saved.\n{}",
                    "存档来自更新的版本，将保持原样。可以继续游玩，但进度不会保存。\n{}",
                ),
            ),
            Topic::DamagedSave => (
                Phrase("Damaged save", "存档损坏"),
                Phrase(
                    "Part of the save could not be read. The rest has been kept.\n{}",
                    "部分存档无法读取，其余内容已保留。\n{}",
                ),
            ),
            Topic::CannotSave => {
                (NOT_SAVING, Phrase("Your progress could not be saved.\n{}", "进度未能保存。\n{}"))
            }
            Topic::SaveInUse => (
                NOT_SAVING,
                Phrase(
                    "Another huarong is using the save. You can play here, but nothing will be saved.\n{}",
                    "另一个华容道正在使用存档。可以继续游玩，但进度不会保存。\n{}",
                ),
            ),
            Topic::ResultsFull => (
                FULL,
                Phrase(
                    "The table of best results is full, so this one is not kept.\n{}",
                    "成绩表已满，本次成绩未保存。\n{}",
                ),
            ),
            Topic::OwnLevelsFull => (
                FULL,
                Phrase(
                    "My levels is full. Delete one to make room.\n{}",
                    "自制关卡已满，请先删除一个。\n{}",
                ),
            ),
            Topic::BadLevels => {
                (LEVELS, Phrase("Not everything could be read.\n{}", "有内容无法读取。\n{}"))
            }
            Topic::BadMap => (
                Phrase("Map file", "地图文件"),
                Phrase("This map cannot be used.\n{}", "无法使用这张地图。\n{}"),
            ),
            Topic::DamagedPack => (
                LEVELS,
                Phrase(
                    "The level pack is damaged, so it is ignored. Copy it to the board again.\n{}",
                    "关卡包已损坏，已忽略。请重新复制到掌机。\n{}",
                ),
            ),
            Topic::NewerPack => (
                LEVELS,
                Phrase(
                    "The level pack is from a newer version, so it is ignored.\n{}",
                    "关卡包来自更新的版本，已忽略。\n{}",
                ),
            ),
            Topic::Clipboard => (
                Phrase("Clipboard", "剪贴板"),
                Phrase("That did not work.\n{}", "操作未成功。\n{}"),
            ),
            Topic::SaveLeftOut => (
                NOT_SAVING,
                Phrase(
                    "Starting kept failing, so the save and the level pack are left as they are. You can play, but nothing will be saved.\n{}",
                    "启动反复出错，因此未读取存档和关卡包。可以继续游玩，但进度不会保存。\n{}",
                ),
            ),
            Topic::GameLeftOut => (
                Phrase("Restarted", "已重启"),
                Phrase(
                    "The saved game kept causing a fault, so it was not opened. Your results and levels are safe.\n{}",
                    "进行中的对局反复出错，因此未打开。成绩和关卡都还在。\n{}",
                ),
            ),
        };
        let lines = 4 + scene.width_of(Plain(&self.detail)) / 170;
        Dialog { title, lines, keys: &[keys::OK] }.draw(scene, text.with(Plain(&self.detail)));
    }
}
