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

        /// <summary>What happened in the last step, or in the last other call that ran rules.</summary>
        public List<EventRow> GetEvents(List<EventRow>? into = null) => Read<Native.EventRow, EventRow>(
            default, into, (raw, battle) => new EventRow(raw, battle),
            (battle, _, rows, room, count) => peleja_battle_events(battle, rows, room, count));

        /// <summary>The units, in unit order: the living, the dead, and reinforcements on their way.</summary>
        public List<UnitRow> GetUnits(List<UnitRow>? into = null) => Read<Native.UnitRow, UnitRow>(
            default, into, (raw, battle) => new UnitRow(raw, battle),
            (battle, _, rows, room, count) => peleja_battle_units(battle, rows, room, count));

        /// <summary>The projectiles in flight, oldest first.</summary>
        public List<ProjectileRow> GetProjectiles(List<ProjectileRow>? into = null) => Read<Native.ProjectileRow, ProjectileRow>(
            default, into, (raw, battle) => new ProjectileRow(raw, battle),
            (battle, _, rows, room, count) => peleja_battle_projectiles(battle, rows, room, count));

        /// <summary>The zones, oldest first.</summary>
        public List<ZoneRow> GetZones(List<ZoneRow>? into = null) => Read<Native.ZoneRow, ZoneRow>(
            default, into, (raw, battle) => new ZoneRow(raw, battle),
            (battle, _, rows, room, count) => peleja_battle_zones(battle, rows, room, count));

        /// <summary>A unit's resources, health first.</summary>
        public List<ResourceRow> GetResources(UnitId unit, List<ResourceRow>? into = null) => Read<Native.ResourceRow, ResourceRow>(
            unit, into, (raw, battle) => new ResourceRow(raw, battle),
            (battle, bits, rows, room, count) => peleja_battle_resources(battle, bits, rows, room, count));

        /// <summary>A unit's status instances, oldest first, suppressed ones included.</summary>
        public List<StatusRow> GetStatuses(UnitId unit, List<StatusRow>? into = null) => Read<Native.StatusRow, StatusRow>(
            unit, into, (raw, battle) => new StatusRow(raw, battle),
            (battle, bits, rows, room, count) => peleja_battle_statuses(battle, bits, rows, room, count));

        /// <summary>A unit's abilities, with their cooldowns and charges.</summary>
        public List<AbilityRow> GetAbilities(UnitId unit, List<AbilityRow>? into = null) => Read<Native.AbilityRow, AbilityRow>(
            unit, into, (raw, battle) => new AbilityRow(raw, battle),
            (battle, bits, rows, room, count) => peleja_battle_abilities(battle, bits, rows, room, count));

        /// <summary>For each of a unit's abilities, a row with no target, and then a row for each unit that it is meant for.</summary>
        public List<ActionRow> GetActions(UnitId unit, List<ActionRow>? into = null) => Read<Native.ActionRow, ActionRow>(
            unit, into, (raw, battle) => new ActionRow(raw, battle),
            (battle, bits, rows, room, count) => peleja_battle_actions(battle, bits, rows, room, count));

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
