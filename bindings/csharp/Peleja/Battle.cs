using System;
using System.Collections.Generic;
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

        internal Battle(BattleHandle handle) => this.handle = handle;

        internal BattleHandle Handle => handle;

        /// <inheritdoc/>
        public void Dispose() => handle.Dispose();

        /// <summary>Starts over with another seed. Old unit ids are then foreign to it.</summary>
        public void Reset(ulong seed) => Must(peleja_battle_reset(handle, seed));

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

        /// <summary>What an order would do to each unit: damage, healing, the chance of death, and statuses.</summary>
        public string PreviewJson(in Order order)
        {
            using var scratch = Scratch.Begin();
            var raw = order.Raw(scratch);
            byte* json;
            Must(peleja_battle_preview_json(handle, &raw, &json));
            return Take(json);
        }

        /// <summary>Adds a unit of a definition, perhaps with a name, base stats of its own, and a loadout in JSON.</summary>
        public UnitId Spawn(
            string unit, string team, Position at = default, string? name = null, IReadOnlyDictionary<string, Number>? stats = null,
            string? loadoutJson = null)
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
            Must(loadoutJson == null
                ? peleja_battle_spawn(handle, &raw, &spawned)
                : peleja_battle_spawn_with_loadout(handle, &raw, scratch.Text(loadoutJson), &spawned));
            return new UnitId(spawned);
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
