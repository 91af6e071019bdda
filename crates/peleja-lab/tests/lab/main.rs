//! The lab against battles whose true figures are known in closed form.

mod campaigns;
mod compare;
mod credit;
mod deaths;
mod matrix;
mod players;
mod seats;
mod sides;
mod simulate;
mod skill;
mod support;
mod sweep;
mod tally;
mod tune;
mod units;
mod weights;
