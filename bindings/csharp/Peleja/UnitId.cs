using System;

namespace Peleja
{
    /// <summary>
    /// A unit of one battle, its clones and its snapshots. The default is nobody. Saves and networks use
    /// <see cref="UnitRow.Number"/> instead.
    /// </summary>
    public readonly struct UnitId : IEquatable<UnitId>
    {
        internal readonly ulong Bits;

        internal UnitId(ulong bits) => Bits = bits;

        /// <summary>Whether it names no unit.</summary>
        public bool IsNobody => Bits == 0;

        /// <inheritdoc/>
        public bool Equals(UnitId other) => Bits == other.Bits;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is UnitId other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();

        /// <summary>Whether they are the same.</summary>
        public static bool operator ==(UnitId left, UnitId right) => left.Equals(right);

        /// <summary>Whether they differ.</summary>
        public static bool operator !=(UnitId left, UnitId right) => !left.Equals(right);
    }
}
