//! Spreading runs over threads.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use crate::wording::wording;
use crate::{Error, Players};

/// How long a thread plays before it claims more runs: long enough that threads seldom meet, and short enough
/// that they finish together and stop promptly.
const BATCH_TIME: Duration = Duration::from_millis(2);
/// How long a worker plays before it hands in its results. Only those that it has not handed in can be lost to a stop.
const SHIFT_TIME: Duration = Duration::from_secs(1);
/// How long the battles under way have to end after a stop.
const GRACE_TIME: Duration = Duration::from_millis(500);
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
    stopped_at: OnceLock<Instant>,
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

    /// Makes the lab answer with what it has measured, marked `interrupted`. It starts no battle from then on, and
    /// gives up any that goes on for another half a second.
    pub fn stop(&self) {
        self.0.stopped_at.get_or_init(Instant::now);
    }

    /// Whether [`Self::stop`] has been called.
    pub fn is_stopped(&self) -> bool {
        self.0.stopped_at.get().is_some()
    }

    /// The result of `work`, unless a stop made it give up a battle or a search.
    pub(crate) fn unless_given_up<T>(&self, work: impl FnOnce() -> T) -> Option<T> {
        let counters = Arc::clone(&self.0);
        let is_overdue = move || counters.stopped_at.get().is_some_and(|at| at.elapsed() > GRACE_TIME);
        let (result, was_given_up) = peleja::interruptible(is_overdue, work);
        (!was_given_up).then_some(result)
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
            return Err(Error::Invalid(wording!("too-many-threads", threads, limit = MOST_THREADS)));
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|error| Error::Invalid(wording!("no-threads", error)))?;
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

    /// Plays each run on a worker of one of the threads. Each worker ends in `hand_in`, with the runs that it played, in
    /// no fixed order.
    ///
    /// Runs are claimed in order and a claimed run is played, so a stop leaves no gaps unless a battle is given up. Its
    /// worker has then counted part of it, and is dropped.
    pub(crate) fn spread<Worker>(
        &self,
        runs: Range<u64>,
        hire: impl Fn() -> Worker + Sync,
        play: impl Fn(&mut Worker, u64) + Sync,
        hand_in: impl FnMut(Worker, &[Range<u64>]) + Send,
    ) {
        let next = AtomicU64::new(runs.start);
        let claim = |size: u64| {
            let end_from = |start: u64| start.saturating_add(size).min(runs.end);
            let is_open = |start| start < runs.end && !self.monitor.is_stopped();
            let start = next.fetch_update(Relaxed, Relaxed, |start| is_open(start).then(|| end_from(start)));
            start.ok().map(|start| start..end_from(start))
        };
        let work_a_shift = || {
            let hired_at = Instant::now();
            let mut worker = None;
            let mut played = Vec::new();
            let mut size = 1;
            while hired_at.elapsed() < SHIFT_TIME
                && let Some(batch) = claim(size)
            {
                let worker = worker.get_or_insert_with(&hire);
                let began = Instant::now();
                batch.clone().for_each(|run| play(worker, run));
                self.monitor.0.played.fetch_add(batch.end - batch.start, Relaxed);
                played.push(batch);
                size = if began.elapsed() < BATCH_TIME { size * 2 } else { size / 2 }.clamp(1, LARGEST_BATCH);
            }
            worker.map(|worker| (worker, played))
        };
        let hand_in = Mutex::new(hand_in);
        self.pool.broadcast(|_| {
            while let Some((worker, played)) = self.monitor.unless_given_up(work_a_shift).flatten() {
                hand_in.lock().unwrap_or_else(PoisonError::into_inner)(worker, &played);
            }
        });
    }

    /// The results of some jobs, in order. A stop leaves some out.
    pub(crate) fn each<T: Send>(&self, jobs: Range<u64>, job: impl Fn(u64) -> T + Sync) -> Vec<T> {
        let mut all = Vec::new();
        self.spread(
            jobs,
            Vec::new,
            |done, number| done.push((number, job(number))),
            |done, _| all.extend(done),
        );
        all.sort_by_key(|(number, _)| *number);
        all.into_iter().map(|(_, result)| result).collect()
    }
}
