using System;
using static Peleja.Native;

namespace Peleja
{
    /// <summary>One run through content that has <c>battles</c>.</summary>
    public sealed unsafe class Campaign : IDisposable
    {
        private readonly CampaignHandle handle;

        /// <summary>Starts with the party fresh, and with the content's own seed unless one is given.</summary>
        public Campaign(Content content, ulong? seed = null) =>
            Must(peleja_campaign_new(content.Handle, seed ?? content.Seed, out handle));

        private Campaign(CampaignHandle handle) => this.handle = handle;

        /// <summary>Goes on from what <see cref="Save"/> gave.</summary>
        public static Campaign Load(Content content, string save)
        {
            using var scratch = Scratch.Begin();
            Must(peleja_campaign_load(content.Handle, scratch.Text(save), out var campaign));
            return new Campaign(campaign);
        }

        /// <inheritdoc/>
        public void Dispose() => handle.Dispose();

        /// <summary>Where it stands, without the content or a battle that is under way.</summary>
        public string Save()
        {
            byte* save;
            Must(peleja_campaign_save(handle, &save));
            return Take(save);
        }

        /// <summary>Sets who plays a team in each battle from now on. Whoever plays the party also makes its decisions.</summary>
        public void SetTeamControl(string team, Control control, uint? playouts = null)
        {
            using var scratch = Scratch.Begin();
            Must(peleja_campaign_set_team_control(handle, scratch.Text(team), scratch.Text(Battle.TextOf(control, playouts))));
        }

        /// <summary>
        /// Goes on to the next thing that happens. Its <c>type</c> is <c>battle</c>, <c>camped</c>, <c>chose</c>,
        /// <c>waiting</c> or <c>ended</c>.
        /// </summary>
        public string StepJson()
        {
            byte* json;
            Must(peleja_campaign_step_json(handle, &json));
            return Take(json);
        }

        /// <summary>A copy of the battle that the last step gave. At any other time it is the party alone, to read.</summary>
        public Battle GetBattle()
        {
            Must(peleja_campaign_battle(handle, out var battle));
            return new Battle(battle);
        }

        /// <summary>Takes the party out of the battle that was due, once that is over.</summary>
        public void FinishBattle(Battle battle) => Must(peleja_campaign_finish_battle(handle, battle.Handle));

        /// <summary>Takes the option at this place in the decision that the campaign is waiting for.</summary>
        public void Decide(uint option) => Must(peleja_campaign_decide(handle, option));

        /// <summary>The place of the option that this player would take.</summary>
        public uint Suggest(Control player = Control.Search, uint? playouts = null)
        {
            using var scratch = Scratch.Begin();
            uint option;
            Must(peleja_campaign_suggest(handle, scratch.Text(Battle.TextOf(player, playouts)), &option));
            return option;
        }

        /// <summary>The battles won, whether it is won or lost, the open decision if any, and the party.</summary>
        public string StateJson()
        {
            byte* json;
            Must(peleja_campaign_state_json(handle, &json));
            return Take(json);
        }
    }
}
