namespace Peleja
{
    /// <summary>How time passes in a battle.</summary>
    public enum Mode
    {
        /// <summary>Rounds, with a turn for each unit.</summary>
        Turns,
        /// <summary>Ticks, with positions and projectiles.</summary>
        Realtime,
    }

    /// <summary>The frame of a battle that a game fills with <see cref="Battle.Spawn"/>.</summary>
    public sealed class Setup
    {
        private readonly Mode mode;
        private readonly string[] teams;

        /// <summary>A battle among these teams, with the defaults of a scenario file.</summary>
        public Setup(Mode mode, params string[] teams) => (this.mode, this.teams) = (mode, teams);

        /// <summary>The time limit in turns; 0 for the default.</summary>
        public int MaxRounds { get; set; }

        /// <summary>The time limit in real time; 0 for the default.</summary>
        public Number MaxSeconds { get; set; }

        /// <summary>Whether units stay where the game places them, and never walk.</summary>
        public bool HostMoves { get; set; }

        /// <summary>Whether nobody wins and there is no time limit.</summary>
        public bool Endless { get; set; }

        internal unsafe Native.Setup Raw(Scratch scratch)
        {
            var raw = new Native.Setup
            {
                teams = (byte**)scratch.Room<nint>(teams.Length),
                max_seconds = MaxSeconds.Millionths,
                max_rounds = checked((uint)MaxRounds),
                realtime = Native.Flag(mode == Mode.Realtime),
                host_moves = Native.Flag(HostMoves),
                endless = Native.Flag(Endless),
            };
            foreach (string team in teams)
            {
                raw.teams[raw.team_count++] = scratch.Text(team);
            }
            return raw;
        }
    }
}
