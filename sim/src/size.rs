//! Sizes in bytes, as people type and read them.

const KIB: usize = 1024;
const MIB: usize = KIB * KIB;
const LARGEST: usize = KIB * MIB;

/// Reads `49152`, `48K`, `48KiB`, `1.5M` or `1G`.
pub fn parse(text: &str) -> Result<usize, String> {
    let text = text.trim().to_ascii_uppercase();
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = match &text[number.len()..] {
        "" | "B" => Some(1),
        "K" | "KB" | "KIB" => Some(KIB),
        "M" | "MB" | "MIB" => Some(MIB),
        "G" | "GB" | "GIB" => Some(LARGEST),
        _ => None,
    };
    match unit.zip(number.trim().parse::<f64>().ok()).map(|(unit, number)| unit as f64 * number) {
        Some(bytes) if bytes > LARGEST as f64 => Err("the limit is 1G".into()),
        Some(bytes) if bytes >= 0.0 => Ok(bytes as usize),
        _ => Err("expected a size such as 48K or 2M".into()),
    }
}

/// Rounds to a tenth of the largest unit that fits.
pub fn show(bytes: usize) -> String {
    let (unit, name) = match bytes {
        ..KIB => (1, "B"),
        KIB..MIB => (KIB, "KiB"),
        MIB.. => (MIB, "MiB"),
    };
    format!("{} {name}", (bytes as f64 / unit as f64 * 10.0).round() / 10.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_kilobyte_is_1024_bytes_however_it_is_spelt() {
        for text in ["49152", "48K", "48k", "48 KiB", "48kB", " 48.0K "] {
            assert_eq!(parse(text), Ok(49152), "{text}");
        }
        assert_eq!(parse("1.5M"), Ok(1_572_864));
        assert_eq!(parse("0"), Ok(0));
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["", "K", "-1", "48X", "nan", "inf", "2G", "1e99", "四十八"] {
            assert!(parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn sizes_show_in_the_largest_unit() {
        assert_eq!(
            [0, 1023, 49152, 16060, 1 << 21].map(show),
            ["0 B", "1023 B", "48 KiB", "15.7 KiB", "2 MiB"]
        );
    }
}
