using System;
using System.Collections.Generic;
using static Peleja.Native;

namespace Peleja
{
    // Each method refills the list that it is given, if it is given one, so that a frame makes no garbage.
    public sealed unsafe partial class Battle
    {
        private long[] buffer = new long[512];

        private delegate uint Fetch<TRaw>(BattleHandle battle, ulong unit, TRaw* rows, nuint capacity, nuint* count)
            where TRaw : unmanaged;

        /// <summary>The teams' names, as written.</summary>
        public List<string> GetTeams(List<string>? into = null) => Read<uint, string>(
            default, into, (raw, battle) => battle.Spell(raw),
            (battle, _, rows, room, count) => peleja_battle_teams(battle, rows, room, count));

        /// <summary>In turns: the living units in this round's order.</summary>
        public List<UnitId> GetInitiative(List<UnitId>? into = null) => Read<ulong, UnitId>(
            default, into, (raw, _) => new UnitId(raw),
            (battle, _, rows, room, count) => peleja_battle_initiative(battle, rows, room, count));

        private List<TRow> Read<TRaw, TRow>(UnitId unit, List<TRow>? into, Func<TRaw, Battle, TRow> convert, Fetch<TRaw> fetch)
            where TRaw : unmanaged
        {
            while (true)
            {
                nuint count;
                fixed (long* start = buffer)
                {
                    var rows = (TRaw*)start;
                    uint code = fetch(handle, unit.Bits, rows, (nuint)((long)buffer.Length * sizeof(long) / sizeof(TRaw)), &count);
                    if (code != NoRoom)
                    {
                        Must(code);
                        into ??= new List<TRow>((int)count);
                        into.Clear();
                        for (nuint place = 0; place < count; place++)
                        {
                            into.Add(convert(rows[place], this));
                        }
                        return into;
                    }
                }
                buffer = new long[2 * (long)count * sizeof(TRaw) / sizeof(long)];
            }
        }
    }
}
