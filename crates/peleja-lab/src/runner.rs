//! Spreading runs over threads.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

use crate::{Error, Players};

/// How long a thread plays before it claims more runs: long enough that threads seldom meet, and short enough
/// that they finish together and stop promptly.
const BATCH_TIME: Duration = Duration::from_millis(2);
const LARGEST_BATCH: u64 = 4096;
const MOST_THREADS: usize = 1024;

/// Threads that play battles. Each question is a method, which returns when it has the answer.
#[derive(Debug)]
pub struct Lab {
    pool: Arc<rayon::ThreadPool>,
    pub(crate) players: Players,
    pub(crate) monitor: Monitor,
}

/// Watches and stops a [`Lab`] from another thread.
#[derive(Clone, Debug, Default)]
pub struct Monitor(Arc<Counters>);

#[derive(Debug, Default)]
struct Counters {
    played: AtomicU64,
    expected: AtomicU64,
    stopped: AtomicBool,
}

impl Monitor {
    /// The runs that the lab has played.
    pub fn played(&self) -> u64 {
        self.0.played.load(Relaxed)
    }

    /// What [`Self::played`] should come to when the present question is answered. For a search it is a guess.
    pub fn expected(&self) -> u64 {
        self.0.expected.load(Relaxed).max(self.played())
    }

    /// Makes the lab answer with what it has measured, marked `interrupted`. It plays nothing from then on.
    pub fn stop(&self) {
        self.0.stopped.store(true, Relaxed);
    }

    /// Whether [`Self::stop`] has been called.
    pub fn is_stopped(&self) -> bool {
        self.0.stopped.load(Relaxed)
    }

    pub(crate) fn expect_more(&self, runs: u64) {
        self.0.expected.store(self.played().saturating_add(runs), Relaxed);
    }
}

impl Lab {
    /// A lab with that many threads, or with one for each core if `threads` is 0.
    ///
    /// # Errors
    /// If the threads cannot be started.
    pub fn new(threads: usize) -> Result<Self, Error> {
        if threads > MOST_THREADS {
            return Err(Error::invalid(format!("{threads} threads are past the limit of {MOST_THREADS}")));
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|error| Error::invalid(format!("cannot start the threads: {error}")))?;
        Ok(Self { pool: Arc::new(pool), players: Players::default(), monitor: Monitor::default() })
    }

    /// A lab on the same threads and with the same monitor, in all of whose questions these players play.
    ///
    /// A question then fails if they name a team that it does not have.
    #[must_use]
    pub fn with_players(&self, players: Players) -> Self {
        Self { pool: Arc::clone(&self.pool), players, monitor: self.monitor() }
    }

    pub(crate) fn with_player(&self, team: &str, player: peleja::Control) -> Self {
        self.with_players(self.players.clone().team(team, player))
    }

    /// A handle for showing progress and for stopping.
    pub fn monitor(&self) -> Monitor {
        self.monitor.clone()
    }

    /// Gives each thread a worker and plays each run on one of them. Returns the workers and the runs played.
    ///
    /// Runs are claimed in order and a claimed run is always played, so a stop leaves no gaps.
    pub(crate) fn spread<Worker: Send>(
        &self,
        runs: Range<u64>,
        hire: impl Fn() -> Worker + Sync,
        play: impl Fn(&mut Worker, u64) + Sync,
    ) -> (Vec<Worker>, Range<u64>) {
        let next = AtomicU64::new(runs.start);
        let claim = |size: u64| {
            let end_from = |start: u64| start.saturating_add(size).min(runs.end);
            let is_open = |start| start < runs.end && !self.monitor.is_stopped();
            let start = next.fetch_update(Relaxed, Relaxed, |start| is_open(start).then(|| end_from(start)));
            start.ok().map(|start| start..end_from(start))
        };
        let workers = self.pool.broadcast(|_| {
            let mut worker = None;
            let mut size = 1;
            while let Some(batch) = claim(size) {
                let worker = worker.get_or_insert_with(&hire);
                let began = Instant::now();
                batch.clone().for_each(|run| play(worker, run));
                self.monitor.0.played.fetch_add(batch.end - batch.start, Relaxed);
                size = if began.elapsed() < BATCH_TIME { size * 2 } else { size / 2 }.clamp(1, LARGEST_BATCH);
            }
            worker
        });
        (workers.into_iter().flatten().collect(), runs.start..next.into_inner())
    }
}
