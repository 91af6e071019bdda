using System;

namespace Peleja
{
    /// <summary>A place on the field.</summary>
    public readonly struct Position : IEquatable<Position>
    {
        /// <summary>The place at <paramref name="x"/>, <paramref name="y"/>.</summary>
        public Position(Number x, Number y) => (X, Y) = (x, y);

        internal Position(Native.Position raw) : this(Number.FromMillionths(raw.x), Number.FromMillionths(raw.y)) { }

        /// <summary>The first coordinate.</summary>
        public Number X { get; }

        /// <summary>The second coordinate.</summary>
        public Number Y { get; }

        internal Native.Position Raw => new Native.Position { x = X.Millionths, y = Y.Millionths };

        /// <inheritdoc/>
        public bool Equals(Position other) => X == other.X && Y == other.Y;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Position other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(X, Y);

        /// <summary>Whether they are the same.</summary>
        public static bool operator ==(Position left, Position right) => left.Equals(right);

        /// <summary>Whether they differ.</summary>
        public static bool operator !=(Position left, Position right) => !left.Equals(right);

        /// <summary>As content writes it.</summary>
        public override string ToString() => FormattableString.Invariant($"[{X}, {Y}]");
    }
}
