//! The content's colours, on a terminal.

use anstyle::{AnsiColor, Color, RgbColor, Style};
use peleja::{Mention, Piece};

use crate::terminal::BAD;

/// A CSS colour, such as `purple` or `#ff8800`. The names that terminals have follow the user's theme. White and
/// black are left as ordinary text, since one of them is the background.
pub fn color(written: &str) -> Option<Color> {
    let named = match written.trim().to_ascii_lowercase().as_str() {
        "white" | "black" => return None,
        "red" => AnsiColor::Red,
        "green" => AnsiColor::Green,
        "yellow" => AnsiColor::Yellow,
        "blue" => AnsiColor::Blue,
        "purple" | "magenta" => AnsiColor::Magenta,
        "cyan" => AnsiColor::Cyan,
        other => {
            let [red, green, blue, _] = csscolorparser::parse(other).ok()?.to_rgba8();
            // More terminals have 256 colours than have millions.
            return Some(anstyle_lossy::rgb_to_xterm(RgbColor(red, green, blue)).into());
        }
    };
    Some(named.into())
}

pub fn style(piece: &Piece<'_>) -> Style {
    let own = || Style::new().fg_color(piece.color().and_then(color));
    match piece.mention {
        Mention::Damage(_) => own().bold(),
        Mention::Definition(_) => own(),
        Mention::Healing => AnsiColor::BrightGreen.on_default(),
        Mention::Critical => BAD,
        Mention::Reason => AnsiColor::Yellow.on_default(),
        _ => Style::new(),
    }
}
