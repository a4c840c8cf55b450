//! An outside program, which may crash, hang or say anything.

use super::lines::{TooLong, lines};
use hopstone_rules::{Refusal, excerpt};
use std::io::{self, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::thread;
use std::time::{Duration, Instant};
use thiserror::Error;

const MAX_LINES_PER_ANSWER: usize = 10_000;
const LINES_READ_AHEAD: usize = 256;
/// How long a program has to exit by itself.
const EXIT_TIME: Duration = Duration::from_millis(500);
const MAX_QUOTED_CHARS: usize = 200;

/// What an outside engine did wrong.
#[derive(Debug, Error)]
pub enum Fault {
    #[error("could not be run: {0}")]
    NotRun(#[from] io::Error),
    #[error("ended without an answer ({0})")]
    Ended(String),
    #[error("gave no answer within {} ms", .0.as_millis())]
    Silent(Duration),
    #[error("gave no answer within {} ms; its last line was `{}`", .0.as_millis(), .1)]
    Evasive(Duration, String),
    #[error("wrote more than {MAX_LINES_PER_ANSWER} lines without an answer")]
    Flooded,
    #[error("wrote too much: {0}")]
    LongLine(#[from] TooLong),
    #[error("answered `{0}`")]
    Refused(String),
    #[error("played `{text}`, which is illegal: {cause}")]
    Illegal { text: String, cause: Refusal },
}

impl Fault {
    pub(super) fn refused(line: &str) -> Fault {
        Fault::Refused(quote(line))
    }

    pub fn illegal(text: &str, cause: Refusal) -> Fault {
        Fault::Illegal { text: excerpt(text), cause }
    }
}

fn quote(line: &str) -> String {
    line.chars().filter(|c| !c.is_control()).take(MAX_QUOTED_CHARS).collect()
}

/// Dropping it kills the program.
pub(super) struct Process {
    child: Child,
    input: Sender<String>,
    output: Receiver<Result<String, TooLong>>,
    /// The last line on standard error, once that has closed.
    last_words: Receiver<Option<String>>,
}

impl Process {
    /// Each pipe has a thread that ends with it, so that none can block the caller.
    pub fn start(program: &str, arguments: &[String]) -> io::Result<Process> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (input, to_write) = channel::<String>();
        let (read, output) = sync_channel(LINES_READ_AHEAD);
        let (complaint, last_words) = channel();
        let mut process = Process { child: command.spawn()?, input, output, last_words };
        let Child { stdin, stdout, stderr, .. } = &mut process.child;
        let ((mut stdin, stdout), stderr) =
            stdin.take().zip(stdout.take()).zip(stderr.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        thread::Builder::new()
            .spawn(move || to_write.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        thread::Builder::new().spawn(move || lines(stdout).all(|line| read.send(line).is_ok()))?;
        thread::Builder::new().spawn(move || complaint.send(lines(stderr).flatten().last()))?;
        Ok(process)
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Sends whole lines.
    pub fn send(&self, text: impl Into<String>) {
        // A program that has stopped reading is found out when its answer is due.
        let _ = self.input.send(text.into());
    }

    /// Reads lines until `answer` makes something of one.
    pub fn expect<T>(
        &mut self,
        patience: Duration,
        mut answer: impl FnMut(&str) -> Option<Result<T, Fault>>,
    ) -> Result<T, Fault> {
        let (started, mut last) = (Instant::now(), None::<String>);
        for _ in 0..MAX_LINES_PER_ANSWER {
            match self.output.recv_timeout(patience.saturating_sub(started.elapsed())) {
                Ok(line) => {
                    if let Some(result) = answer(last.insert(line?)) {
                        return result;
                    }
                }
                Err(RecvTimeoutError::Timeout) => {
                    let evasive = |line: String| Fault::Evasive(patience, quote(&line));
                    return Err(last.map_or(Fault::Silent(patience), evasive));
                }
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Ended(self.how_ended())),
            }
        }
        Err(Fault::Flooded)
    }

    pub fn wait_for_exit(&mut self) -> Option<ExitStatus> {
        let started = Instant::now();
        loop {
            let status = self.child.try_wait().ok()?;
            if status.is_some() || started.elapsed() >= EXIT_TIME {
                return status;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }

    fn how_ended(&mut self) -> String {
        let status = self.wait_for_exit();
        let status = status.map_or("it closed its output".to_owned(), |status| status.to_string());
        match self.last_words.recv_timeout(EXIT_TIME) {
            Ok(Some(words)) => format!("{status}; its last words were `{}`", quote(&words)),
            _ => status,
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.child.kill().is_ok() {
            // Only collects the dead process.
            let _ = self.child.wait();
        }
    }
}
