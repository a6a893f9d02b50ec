//! A file that is written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use tempfile::TempPath;

/// Takes the place of any earlier file at [`finish`](Self::finish). Dropped, it leaves no trace.
pub struct OutFile {
    writer: BufWriter<File>,
    /// The draft and the file that it becomes. A device or a pipe has neither.
    draft: Option<(TempPath, PathBuf)>,
}

impl OutFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        let (target, permissions) = match path.canonicalize() {
            // Opening it first keeps a read-only file from being replaced.
            Ok(real) if real.is_file() => {
                let old = File::options().write(true).open(&real)?.metadata()?;
                (real, Some(old.permissions()))
            }
            Err(_) if path.symlink_metadata().is_err() => (std::path::absolute(path)?, None),
            _ => return Ok(Self { writer: BufWriter::new(File::create(path)?), draft: None }),
        };
        let folder = target.parent().unwrap_or(&target);
        let draft = tempfile::Builder::new()
            .prefix(".huarong-")
            .make_in(folder, |draft| File::create_new(draft))?;
        let (file, draft) = draft.into_parts();
        // Some file systems, such as a board's drive, have no permissions.
        let _ = permissions.map(|permissions| file.set_permissions(permissions));
        Ok(Self { writer: BufWriter::with_capacity(1 << 16, file), draft: Some((draft, target)) })
    }

    pub fn finish(self) -> io::Result<()> {
        let file = self.writer.into_inner()?;
        let Some((draft, target)) = self.draft else { return Ok(()) };
        if target.exists() {
            // Some file systems report a full disk no sooner than this.
            file.sync_data()?;
        }
        drop(file);
        Ok(draft.persist(target)?)
    }
}

impl Write for OutFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// For contents that are made as they are written.
pub fn stream_file(
    path: &Path,
    fill: impl FnOnce(&mut OutFile) -> io::Result<()>,
) -> anyhow::Result<()> {
    let written = OutFile::create(path).and_then(|mut file| {
        fill(&mut file)?;
        file.finish()
    });
    written.with_context(|| cannot_write(path))
}

pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> anyhow::Result<()> {
    stream_file(path, |file| file.write_all(contents.as_ref()))
}

/// Refuses an output option that names the file that is being read.
pub fn spare_input(option: &str, out: &Path, input: &Path, noun: &str) -> anyhow::Result<()> {
    let real = |path| fs::canonicalize(path).ok().filter(|real| real.is_file());
    let is_same = real(out).is_some_and(|out| real(input) == Some(out));
    ensure!(!is_same, "{option} {} is the {noun} itself", out.display());
    Ok(())
}
