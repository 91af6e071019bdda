//! How long a status lasts.

use super::Writer;
use crate::content::model::StatusDef;
use crate::formula::Formula;

/// The message that counts the status's duration.
pub(crate) fn duration_unit(status: &StatusDef) -> &'static str {
    if status.counts.is_some() { "rounds" } else { "seconds" }
}

impl Writer<'_> {
    /// In the status's own unit.
    pub fn length(&self, status: &StatusDef, duration: &Formula) -> String {
        self.counted(duration_unit(status), duration)
    }
}
