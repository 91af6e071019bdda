using System;
using System.Collections.Generic;
using static Peleja.Native;

namespace Peleja
{
    public readonly partial struct Standing
    {
        /// <summary>Whether the battle has ended.</summary>
        public bool IsOver => Outcome != Outcome.None;
    }

    public readonly partial struct ActionRow
    {
        /// <summary>Whether nothing forbids it.</summary>
        public bool IsLegal => Reason == Reason.None;
    }

    public sealed unsafe partial class Battle
    {
        private readonly List<string> names = new List<string> { "" };

        /// <summary>Where the battle stands.</summary>
        public Standing Standing
        {
            get
            {
                Native.Standing standing;
                Must(peleja_battle_standing(handle, &standing));
                return new Standing(standing, this);
            }
        }

        /// <summary>One unit as it is now.</summary>
        public UnitRow GetUnit(UnitId unit)
        {
            Native.UnitRow row;
            Must(peleja_battle_unit(handle, unit.Bits, &row));
            return new UnitRow(row, this);
        }

        /// <summary>The unit with this name.</summary>
        public UnitId FindUnit(string name)
        {
            using var scratch = Scratch.Begin();
            ulong unit;
            Must(peleja_battle_unit_named(handle, scratch.Text(name), &unit));
            return new UnitId(unit);
        }

        /// <summary>The unit with this <see cref="UnitRow.Number"/>.</summary>
        public UnitId FindUnit(uint number)
        {
            ulong unit;
            Must(peleja_battle_unit_numbered(handle, number, &unit));
            return new UnitId(unit);
        }

        /// <summary>A unit's id in the scenario, the name that the game gave it, or one like <c>wolf#3</c>.</summary>
        public string GetName(UnitId unit)
        {
            byte* name;
            Must(peleja_battle_unit_name(handle, unit.Bits, &name));
            return Take(name);
        }

        /// <summary>What to call a unit in front of people, such as <c>Knight</c> or <c>Imp 2</c>.</summary>
        public string GetLabel(UnitId unit)
        {
            byte* label;
            Must(peleja_battle_unit_label(handle, unit.Bits, &label));
            return Take(label);
        }

        /// <summary>In real time, for a game that moves units itself: where a unit's tactics would take it.</summary>
        public ApproachRow GetApproach(UnitId unit)
        {
            Native.ApproachRow row;
            Must(peleja_battle_approach(handle, unit.Bits, &row));
            return new ApproachRow(row, this);
        }

        /// <summary>The last call's events as lines for a combat log, in <c>en</c> or <c>pt-BR</c>.</summary>
        public string[] Narrate(string language = "en")
        {
            using var scratch = Scratch.Begin();
            byte* lines;
            Must(peleja_battle_narrate(handle, scratch.Text(language), &lines));
            return Take(lines).Split('\n', StringSplitOptions.RemoveEmptyEntries);
        }

        /// <summary>The current value of a unit's stat.</summary>
        public Number GetStat(UnitId unit, string stat)
        {
            using var scratch = Scratch.Begin();
            long value;
            Must(peleja_battle_stat(handle, unit.Bits, scratch.Text(stat), &value));
            return Number.FromMillionths(value);
        }

        /// <summary>Whether the tag is on a unit or on one of its active statuses.</summary>
        public bool HasTag(UnitId unit, string tag)
        {
            using var scratch = Scratch.Begin();
            byte has;
            Must(peleja_battle_has_tag(handle, unit.Bits, scratch.Text(tag), &has));
            return has != 0;
        }

        /// <summary>What a unit would take to another battle, for <see cref="Spawn"/>.</summary>
        public string LoadoutJson(UnitId unit)
        {
            byte* json;
            Must(peleja_battle_loadout_json(handle, unit.Bits, &json));
            return Take(json);
        }

        /// <summary>The list of steps by which a stat's current value comes about.</summary>
        public string ExplainJson(UnitId unit, string stat)
        {
            using var scratch = Scratch.Begin();
            byte* json;
            Must(peleja_battle_explain_json(handle, unit.Bits, scratch.Text(stat), &json));
            return Take(json);
        }

        /// <summary>The last call's events in full, with explanations if the <see cref="Detail"/> asks for them.</summary>
        public string EventsJson()
        {
            byte* json;
            Must(peleja_battle_events_json(handle, &json));
            return Take(json);
        }

        /// <summary>The whole state: what <c>peleja run --json</c> prints, without <c>events</c>.</summary>
        public string StateJson()
        {
            byte* json;
            Must(peleja_battle_state_json(handle, &json));
            return Take(json);
        }

        internal string Spell(uint name)
        {
            while (names.Count <= name)
            {
                byte* text;
                Must(peleja_battle_name(handle, (uint)names.Count, &text));
                names.Add(Borrow(text));
                // The battle owns the text.
                GC.KeepAlive(handle);
            }
            return names[(int)name];
        }
    }
}
