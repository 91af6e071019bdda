using System.Runtime.InteropServices;

namespace Peleja
{
    /// <summary>What an ability or an effect is aimed at. A unit or a position converts to it.</summary>
    public readonly struct Target
    {
        internal readonly Native.Target Raw;

        private Target(Native.Target raw) => Raw = raw;

        /// <summary>A unit.</summary>
        public static implicit operator Target(UnitId unit) => new Target(new Native.Target { unit = unit.Bits });

        /// <summary>A place.</summary>
        public static implicit operator Target(Position point) => new Target(new Native.Target { point = point.Raw, at_point = 1 });
    }

    /// <summary>An ability for a unit to use.</summary>
    public struct Order
    {
        private readonly UnitId actor;
        private readonly string ability;
        private readonly Target target;

        /// <summary>The actor uses the ability with this id on a unit or a position.</summary>
        public Order(UnitId actor, string ability, Target target) : this() =>
            (this.actor, this.ability, this.target) = (actor, ability, target);

        /// <summary>In turns: the totals of real dice, for the action's first rolls.</summary>
        public uint[]? Rolls { get; set; }

        /// <summary>In turns: calls the action's hits critical or not.</summary>
        public bool? Critical { get; set; }

        /// <summary>In turns: the units that the action's areas reach, in place of everyone that they affect.</summary>
        public UnitId[]? Reaching { get; set; }

        internal readonly unsafe Native.Order Raw(Scratch scratch) => new Native.Order
        {
            actor = actor.Bits,
            ability = scratch.Text(ability),
            target = target.Raw,
            rolls = Rolls == null ? null : scratch.Copy<uint>(Rolls),
            roll_count = (nuint)(Rolls?.Length ?? 0),
            reaching = Reaching == null ? null : scratch.Copy<ulong>(MemoryMarshal.Cast<UnitId, ulong>(Reaching)),
            reaching_count = (nuint)(Reaching?.Length ?? 0),
            calls_critical = Native.Flag(Critical.HasValue),
            critical = Native.Flag(Critical == true),
        };
    }
}
