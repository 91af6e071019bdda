//! Why an action is not legal.

use super::{Language, say};
use crate::battle::Refusal;
use crate::rules::Reason;

impl Reason {
    /// A short phrase in lower case, such as `on cooldown`.
    pub fn text(self, language: Language) -> String {
        let message = match self {
            Self::Dead => "reason-dead",
            Self::NotYourTurn => "reason-not-your-turn",
            Self::UnknownAbility => "reason-unknown-ability",
            Self::NotInHand => "reason-not-in-hand",
            Self::Constrained => "reason-constrained",
            Self::Busy => "reason-busy",
            Self::MissingCatalyst => "reason-missing-catalyst",
            Self::NoCharges => "reason-no-charges",
            Self::OnCooldown => "reason-on-cooldown",
            Self::CannotPay => "reason-cannot-pay",
            Self::BadTarget => "reason-bad-target",
            Self::ConditionFalse => "reason-condition-false",
            Self::OutOfRange => "reason-out-of-range",
            Self::NoActionLeft => "reason-no-action-left",
            Self::OutsideRegion => "reason-outside-region",
            Self::OutOfSight => "reason-out-of-sight",
            Self::NoWay => "reason-no-way",
        };
        say!(language, message).to_string()
    }
}

impl Refusal {
    /// As [`Reason::text`], but a `reason` that content gives comes first, and then the name of a constraint's status.
    pub fn text(&self, language: Language) -> String {
        let status =
            self.status_name.clone().or_else(|| self.status_id.as_ref().map(|id| language.status_name(id)));
        language.refusal(self.reason, status, self.text.as_deref())
    }
}

impl Language {
    pub(super) fn refusal(self, reason: Reason, status: Option<String>, written: Option<&str>) -> String {
        match (written, status) {
            // The short forms write their reasons in English.
            (Some(written), _) => {
                self.word(&format!("constraint-{written}")).unwrap_or_else(|| written.to_owned())
            }
            (None, Some(status)) => say!(self, "reason-status", status).to_string(),
            (None, None) => reason.text(self),
        }
    }
}
