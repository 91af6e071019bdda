using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static Peleja.Native;

namespace Peleja
{
    /// <summary>How much a battle tells of what happens. It never changes a result.</summary>
    public enum Detail
    {
        /// <summary>Nothing, which is the fastest.</summary>
        Off,
        /// <summary>Events, which is the default.</summary>
        Events,
        /// <summary>Events, with an explanation of each hit and heal in <see cref="Battle.EventsJson"/>.</summary>
        Explanations,
    }

    /// <summary>Who decides what a unit does.</summary>
    public enum Control
    {
        /// <summary>Its tactics. It still obeys orders.</summary>
        Tactics,
        /// <summary>Only the game. In turns, the battle waits at its turn.</summary>
        Host,
    }

    /// <summary>
    /// One battle, in turns or in real time, for one thread at a time. A call that throws
    /// <see cref="PelejaException"/> has changed nothing.
    /// </summary>
    public sealed unsafe partial class Battle : IDisposable
    {
        private readonly BattleHandle handle;

        /// <summary>Sets up the content's scenario, with its own seed unless one is given.</summary>
        public Battle(Content content, ulong? seed = null) =>
            Must(peleja_battle_new(content.Handle, seed ?? content.Seed, out handle));

        /// <summary>A battle with no units yet.</summary>
        public Battle(Content content, Setup setup, ulong seed)
        {
            using var scratch = Scratch.Begin();
            var raw = setup.Raw(scratch);
            Must(peleja_battle_empty(content.Handle, &raw, seed, out handle));
        }

        private Battle(BattleHandle handle) => this.handle = handle;

        /// <inheritdoc/>
        public void Dispose() => handle.Dispose();

        /// <summary>Starts over with another seed. Old unit ids are then foreign to it.</summary>
        public void Reset(ulong seed) => Must(peleja_battle_reset(handle, seed));

        /// <summary>Sets how much the battle tells of what happens from now on.</summary>
        public void SetDetail(Detail detail)
        {
            using var scratch = Scratch.Begin();
            Must(peleja_battle_set_detail(handle, scratch.Text(detail.ToString().ToLowerInvariant())));
        }

        /// <summary>Plays one tick in real time, and one boundary or action in turns.</summary>
        public Standing Step()
        {
            Native.Standing standing;
            Must(peleja_battle_step(handle, &standing));
            return new Standing(standing, this);
        }

        /// <summary>Plays to the end, with no events.</summary>
        public Standing Run()
        {
            Native.Standing standing;
            Must(peleja_battle_run(handle, &standing));
            return new Standing(standing, this);
        }

        /// <summary>Whether an order is legal now. A refusal is in the answer's reason, status and text.</summary>
        public ActionRow Check(in Order order)
        {
            using var scratch = Scratch.Begin();
            var raw = order.Raw(scratch);
            Native.ActionRow verdict;
            Must(peleja_battle_check(handle, &raw, &verdict));
            return new ActionRow(verdict, this);
        }

        /// <summary>Has a unit use an ability: now in turns, and in the next tick in real time. A refusal throws.</summary>
        public void Submit(in Order order)
        {
            using var scratch = Scratch.Begin();
            var raw = order.Raw(scratch);
            Must(peleja_battle_submit(handle, &raw));
        }

        /// <summary>In real time: gives an order that only the next tick judges, which suits a button that is held down.</summary>
        public void Queue(in Order order)
        {
            using var scratch = Scratch.Begin();
            var raw = order.Raw(scratch);
            Must(peleja_battle_queue(handle, &raw));
        }

        /// <summary>What an order would do to each unit: damage, healing, the chance of death, and statuses.</summary>
        public string PreviewJson(in Order order)
        {
            using var scratch = Scratch.Begin();
            var raw = order.Raw(scratch);
            byte* json;
            Must(peleja_battle_preview_json(handle, &raw, &json));
            return Take(json);
        }

        /// <summary>Ends the turn under way.</summary>
        public void EndTurn() => Must(peleja_battle_end_turn(handle));

        /// <summary>Runs an effect now, as a direct action of <paramref name="actor"/>.</summary>
        public void Apply(UnitId actor, Target target, in Effect effect)
        {
            using var scratch = Scratch.Begin();
            var raw = effect.Raw(scratch);
            Must(peleja_battle_apply(handle, actor.Bits, &target.Raw, &raw));
        }

        /// <summary>Adds a unit of a definition, perhaps with a name and base stats of its own.</summary>
        public UnitId Spawn(
            string unit, string team, Position at = default, string? name = null, IReadOnlyDictionary<string, Number>? stats = null)
        {
            using var scratch = Scratch.Begin();
            var raw = new Native.Spawn { unit = scratch.Text(unit), team = scratch.Text(team), name = scratch.Text(name), at = at.Raw };
            if (stats != null)
            {
                var own = new List<BaseStat>();
                foreach (var stat in stats)
                {
                    own.Add(new BaseStat { name = scratch.Text(stat.Key), value = stat.Value.Millionths });
                }
                raw.stats = scratch.Copy<BaseStat>(own.ToArray());
                raw.stat_count = (nuint)own.Count;
            }
            ulong spawned;
            Must(peleja_battle_spawn(handle, &raw, &spawned));
            return new UnitId(spawned);
        }

        /// <summary>Takes a unit out of the battle, with no reactions. Its id goes stale.</summary>
        public void Despawn(UnitId unit) => Must(peleja_battle_despawn(handle, unit.Bits));

        /// <summary>Puts a unit somewhere.</summary>
        public void Place(UnitId unit, Position at) => Must(peleja_battle_place(handle, unit.Bits, at.X.Millionths, at.Y.Millionths));

        /// <summary>Says that a projectile has hit a unit, by the game's own collisions. Its effects run now.</summary>
        public void ReportHit(ulong projectile, UnitId unit) => Must(peleja_battle_report_hit(handle, projectile, unit.Bits));

        /// <summary>Sets who decides what a unit does.</summary>
        public void SetControl(UnitId unit, Control control) =>
            Must(peleja_battle_set_control(handle, unit.Bits, Flag(control == Control.Host)));

        /// <summary>Gives a unit its own base value of a stat.</summary>
        public void SetBaseStat(UnitId unit, string stat, Number value)
        {
            using var scratch = Scratch.Begin();
            Must(peleja_battle_set_base_stat(handle, unit.Bits, scratch.Text(stat), value.Millionths));
        }

        /// <summary>Stops everything that a unit has set going, which is the way past a step that it makes fail.</summary>
        public void Halt(UnitId unit) => Must(peleja_battle_halt(handle, unit.Bits));

        /// <summary>In turns: sets who is still to act in this round, and in what order.</summary>
        public void SetInitiative(params UnitId[] order)
        {
            fixed (ulong* units = MemoryMarshal.Cast<UnitId, ulong>(order))
            {
                Must(peleja_battle_set_initiative(handle, units, (nuint)order.Length));
            }
        }

        /// <summary>The content that the battle is playing by, to revise and then dispose of.</summary>
        public Content GetContent()
        {
            Must(peleja_battle_content(handle, out var content));
            return new Content(content);
        }

        /// <summary>Goes on under other content. Statuses applied in play keep their old definitions, unless they are upgraded.</summary>
        public void Reload(Content revised, bool upgradeStatuses = false) =>
            Must(peleja_battle_reload_with(handle, revised.Handle, Flag(upgradeStatuses)));
    }
}
