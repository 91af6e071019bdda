using System.Collections.Generic;
using static Peleja.Native;

namespace Peleja
{
    /// <summary>Who decides what a unit does.</summary>
    public enum Control
    {
        /// <summary>Its tactics. It still obeys orders.</summary>
        Tactics,
        /// <summary>Only the game. In turns, the battle waits at its turn.</summary>
        Host,
        /// <summary>A player that does anything legal, with equal chances.</summary>
        Random,
        /// <summary>A player that tries its choices out on forks of the battle. It alone takes a number of playouts.</summary>
        Search,
    }

    public sealed unsafe partial class Battle
    {
        /// <summary>A copy with fresh luck, whose dice follow from the salt. The unit ids given until now work in both.</summary>
        public Battle Fork(ulong salt)
        {
            Must(peleja_battle_fork(handle, salt, out var fork));
            return new Battle(fork);
        }

        /// <summary>
        /// Plays, with no events, until a unit of the game's has a decision to make or the battle ends. In either mode, the
        /// answer is then <see cref="Standing.Waiting"/>, with that unit as <see cref="Standing.Acting"/>.
        /// </summary>
        public Standing RunToDecision()
        {
            Native.Standing standing;
            Must(peleja_battle_run_to_decision(handle, &standing));
            return new Standing(standing, this);
        }

        /// <summary>
        /// What the searching player would have a unit do now, and then its other choices from better to worse. It plays
        /// out at most so many forks, and changes nothing.
        /// </summary>
        public List<SuggestionRow> Suggest(UnitId unit, uint playouts = 2000)
        {
            // One more, since an empty array has no address.
            var raw = new Native.SuggestionRow[GetChoices(unit).Count + 1];
            nuint count;
            fixed (Native.SuggestionRow* rows = raw)
            {
                Must(peleja_battle_suggest(handle, unit.Bits, playouts, rows, (nuint)raw.Length, &count));
            }
            var suggestion = new List<SuggestionRow>((int)count);
            for (int place = 0; place < (int)count; place++)
            {
                suggestion.Add(new SuggestionRow(raw[place], this));
            }
            return suggestion;
        }

        internal static string TextOf(Control control, uint? playouts)
        {
            string name = control switch
            {
                Control.Tactics => "tactics",
                Control.Host => "host",
                Control.Random => "random",
                Control.Search => "search",
                _ => control.ToString(),
            };
            return playouts == null ? name : $"{name}:{playouts}";
        }
    }
}
