using System;

namespace Peleja
{
    /// <summary>A call that did nothing. For content that does not load, the message is the whole report.</summary>
    public sealed class PelejaException : Exception
    {
        internal unsafe PelejaException(in Native.LastError error) : base(Native.Borrow(error.message))
        {
            (Kind, Reason, DetailsJson) = (error.kind, error.reason, Native.Borrow(error.details_json));
            (Actor, Holder) = (new UnitId(error.actor), new UnitId(error.holder));
        }

        /// <summary>What sort it is.</summary>
        public ErrorKind Kind { get; }

        /// <summary>For a refusal: why.</summary>
        public Reason Reason { get; }

        /// <summary>For a failed step: the unit that was acting, to <see cref="Battle.Halt"/>.</summary>
        public UnitId Actor { get; }

        /// <summary>For a failed step: the holder of the status at fault.</summary>
        public UnitId Holder { get; }

        /// <summary>
        /// An object that has, by kind, <c>diagnostics</c>; <c>reason</c>, <c>status_id</c> and <c>text</c>;
        /// <c>definition</c> and <c>effect_id</c>; or <c>step</c>.
        /// </summary>
        public string DetailsJson { get; }
    }
}
