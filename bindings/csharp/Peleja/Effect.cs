namespace Peleja
{
    /// <summary>Something for <see cref="Battle.Apply"/> to do. It goes through the same rules as an effect in a file.</summary>
    public readonly struct Effect
    {
        private readonly EffectKind kind;
        private readonly string? name;
        private readonly Number amount;
        private readonly int? stacks;
        private readonly Number? duration;

        private Effect(EffectKind kind, string? name, Number amount = default, int? stacks = null, Number? duration = null) =>
            (this.kind, this.name, this.amount, this.stacks, this.duration) = (kind, name, amount, stacks, duration);

        /// <summary>All the effects of an ability, free of its legality, cost and cooldown: a hit of the game's own.</summary>
        public static Effect Ability(string id) => new Effect(EffectKind.Ability, id);

        /// <summary>A direct hit.</summary>
        public static Effect Damage(Number amount, string damageType = "physical") => new Effect(EffectKind.Damage, damageType, amount);

        /// <summary>Damage that is no one's blow, as from a trap: it takes no bonuses and is never critical.</summary>
        public static Effect Hazard(Number amount, string damageType = "physical") => new Effect(EffectKind.Hazard, damageType, amount);

        /// <summary>Healing.</summary>
        public static Effect Heal(Number amount) => new Effect(EffectKind.Heal, null, amount);

        /// <summary>Adds to a resource, or takes from it, with no modifiers.</summary>
        public static Effect ModifyResource(string resource, Number amount) => new Effect(EffectKind.ModifyResource, resource, amount);

        /// <summary>Applies a status. A duration is in the status's own unit, and -1 is permanent.</summary>
        public static Effect ApplyStatus(string id, int? stacks = null, Number? duration = null) =>
            new Effect(EffectKind.ApplyStatus, id, default, stacks, duration);

        /// <summary>Sets the stacks or the duration of a status that the target has.</summary>
        public static Effect ModifyStatus(string id, int? stacks = null, Number? duration = null) =>
            new Effect(EffectKind.ModifyStatus, id, default, stacks, duration);

        /// <summary>Removes every instance of a status.</summary>
        public static Effect RemoveStatus(string id) => new Effect(EffectKind.RemoveStatus, id);

        /// <summary>Brings back a dead unit, with this much health or else all of it.</summary>
        public static Effect Revive(Number health = default) => new Effect(EffectKind.Revive, null, health);

        internal unsafe Native.Effect Raw(Scratch scratch) => new Native.Effect
        {
            kind = (uint)kind,
            name = scratch.Text(name),
            amount = amount.Millionths,
            stacks = checked((uint)stacks.GetValueOrDefault()),
            has_stacks = Native.Flag(stacks.HasValue),
            duration = duration.GetValueOrDefault().Millionths,
            has_duration = Native.Flag(duration.HasValue),
        };
    }
}
