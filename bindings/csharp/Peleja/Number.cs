using System;

namespace Peleja
{
    /// <summary>An exact decimal with six places. Cast it to <c>float</c> to draw, and to <c>decimal</c> to reckon.</summary>
    public readonly struct Number : IEquatable<Number>, IComparable<Number>, IFormattable
    {
        private const long Scale = 1_000_000;

        private Number(long millionths) => Millionths = millionths;

        /// <summary>This number as a count of millionths.</summary>
        public long Millionths { get; }

        /// <summary>The number that is this many millionths.</summary>
        public static Number FromMillionths(long millionths) => new Number(millionths);

        /// <summary>A whole number.</summary>
        public static implicit operator Number(int value) => new Number(value * Scale);

        /// <summary>The nearest number.</summary>
        public static implicit operator Number(decimal value) =>
            new Number((long)Math.Round(value * Scale, MidpointRounding.AwayFromZero));

        /// <summary>The nearest number. It throws if the value is not finite or is too large.</summary>
        public static unsafe implicit operator Number(double value)
        {
            long millionths;
            Native.Must(Native.peleja_number_from_double(value, &millionths));
            return new Number(millionths);
        }

        /// <summary>The exact value.</summary>
        public static explicit operator decimal(Number number) => (decimal)number.Millionths / Scale;

        /// <summary>The nearest double.</summary>
        public static explicit operator double(Number number) => (double)number.Millionths / Scale;

        /// <summary>The nearest float.</summary>
        public static explicit operator float(Number number) => (float)(double)number;

        /// <summary>The whole part.</summary>
        public static explicit operator int(Number number) => checked((int)(number.Millionths / Scale));

        /// <inheritdoc/>
        public int CompareTo(Number other) => Millionths.CompareTo(other.Millionths);

        /// <summary>Compares exactly.</summary>
        public static bool operator <(Number left, Number right) => left.Millionths < right.Millionths;

        /// <summary>Compares exactly.</summary>
        public static bool operator >(Number left, Number right) => left.Millionths > right.Millionths;

        /// <summary>Compares exactly.</summary>
        public static bool operator <=(Number left, Number right) => left.Millionths <= right.Millionths;

        /// <summary>Compares exactly.</summary>
        public static bool operator >=(Number left, Number right) => left.Millionths >= right.Millionths;

        /// <inheritdoc/>
        public bool Equals(Number other) => Millionths == other.Millionths;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Number other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Millionths.GetHashCode();

        /// <summary>Whether they are the same.</summary>
        public static bool operator ==(Number left, Number right) => left.Equals(right);

        /// <summary>Whether they differ.</summary>
        public static bool operator !=(Number left, Number right) => !left.Equals(right);

        /// <summary>As a <c>decimal</c> prints, in the current culture.</summary>
        public override string ToString() => ToString(null, null);

        /// <inheritdoc/>
        public string ToString(string? format, IFormatProvider? formatProvider) =>
            ((decimal)this).ToString(format, formatProvider);
    }
}
