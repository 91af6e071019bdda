//! The kinds of warning. Their names are among the keywords of the schema.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Code {
    PercentMultiplier,
    FlatPercentSpeed,
    SecondsWithBoundary,
    ShortCooldown,
    ShortInterval,
    SkippedBoundary,
    ClampedResistance,
    EffectAmountHeals,
    TagNeverGiven,
    MissingCatalyst,
    EndlessStun,
    RoundedPeriodic,
    WhenOnSelf,
    PositionInTurns,
    UnknownPlace,
    Unused,
}
