//! One `javac` that stays running for the whole class. Its other half is `Compiler.java`.
//!
//! It gets one submission at a time through a pipe. Each message is a list of fields:
//!
//! | Message | Fields |
//! |---|---|
//! | A request | Five for each [`Input`] |
//! | A success | `classes`, and then two for each [`Class`] |
//! | A failure | `errors`, and then three for each [`CompileError`] |

use std::io::{self, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, ExitStatus};
use std::sync::{Mutex, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::app::submission::tool;
use crate::app::submission::unchecked::{Reason, Unchecked};
use crate::check::process::{Launch, ProcessGroup};
use crate::judge::panics::lock;

/// A larger number in a reply means that the stream is broken, and we must not allocate that much.
const LARGEST_FIELD: u32 = 64 << 20;
/// How long a compiler that gave no reply gets to end by itself, so that we can say how it ended.
const TIME_TO_END: Duration = Duration::from_secs(1);

/// A source file to compile. Each member is one field of a request.
#[derive(Clone, PartialEq)]
pub struct Input {
    /// What errors and stack traces call it.
    pub path: String,
    /// Code to put before the text, on its first line. Errors do not quote it.
    pub header: String,
    pub text: String,
    /// The full names of the classes that `javac` should look for in it.
    pub classes: Vec<String>,
    /// Whether to compile it even if nothing uses it.
    pub is_root: bool,
}

/// A compiled class.
pub struct Class {
    /// Its full name, with the package.
    pub name: String,
    pub code: Vec<u8>,
}

/// An error that `javac` found in the code.
pub struct CompileError {
    /// The index of the [`Input`] that it is in.
    pub input: usize,
    /// Such as `compiler.err.cant.resolve`.
    pub code: String,
    /// As `javac` would print it.
    pub text: String,
}

/// Either the classes, or at least one error.
pub type Compiled = Result<Vec<Class>, Vec<CompileError>>;

/// The compiler. Threads may share it, and then take turns.
pub struct Compiler {
    launch: Launch,
    /// `None` before the first request, and after a failure.
    running: Mutex<Option<Server>>,
}

/// The running `Compiler.java`.
struct Server {
    processes: ProcessGroup,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
    /// Gives what it wrote to its standard error, once it has ended.
    log: JoinHandle<String>,
}

impl Compiler {
    /// `launch` starts `Compiler.java`. It is started when needed, and again after a failure.
    pub fn new(launch: Launch) -> Compiler {
        Compiler {
            launch,
            running: Mutex::default(),
        }
    }

    /// Compiles the inputs that are roots, and those that they need. The outer error is a failure of the
    /// compiler itself, and says nothing about the code.
    pub fn compile(
        &self,
        inputs: &[Input],
        deadline: Option<Instant>,
    ) -> Result<Compiled, Unchecked> {
        let mut request = Vec::new();
        for input in inputs.iter().cloned() {
            let root = if input.is_root { "root" } else { "" };
            request.extend([
                input.path,
                input.header,
                input.text,
                input.classes.join(" "),
                root.into(),
            ]);
        }

        let reply = self.ask(&encode(&request), deadline)?;
        read_reply(&reply)
    }

    /// Sends one request, and gives the fields of the reply.
    fn ask(&self, request: &[u8], deadline: Option<Instant>) -> Result<Vec<Vec<u8>>, Unchecked> {
        let mut running = lock(&self.running);
        let mut server = match running.take() {
            Some(server) => server,
            None => self.start().map_err(tool::did_not_start)?,
        };

        let outcome = server.exchange(request, deadline);
        match outcome.map_err(tool::did_not_start)? {
            Outcome::Replied(fields) => {
                *running = Some(server);
                Ok(fields)
            }
            Outcome::Ended(status) => {
                let log = server.log.join().unwrap_or_default();
                Err(Reason::CompilerFailed.because(tool::failure(status, log.lines())))
            }
        }
    }

    /// Starts `Compiler.java`, and a thread that collects its log.
    fn start(&self) -> io::Result<Server> {
        let (processes, requests, replies, log) = self.launch.spawn()?;
        let log = tool::collect(log)?;
        Ok(Server {
            processes,
            requests,
            replies: BufReader::new(replies),
            log,
        })
    }
}

/// What the server did with a request.
enum Outcome {
    Replied(Vec<Vec<u8>>),
    /// It died, with this status. With none, it gave no reply in time and was killed.
    Ended(Option<ExitStatus>),
}

impl Server {
    /// Sends a request and waits for the reply. It fails only if no thread can be started.
    fn exchange(&mut self, request: &[u8], deadline: Option<Instant>) -> io::Result<Outcome> {
        let requests = &mut self.requests;
        let replies = &mut self.replies;
        let processes = &mut self.processes;

        // Another thread does the talking, so that this one can kill a compiler that hangs.
        thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            thread::Builder::new().spawn_scoped(scope, move || {
                // If the compiler has died, the reply shows it.
                let _ = requests.write_all(request);
                let _ = sender.send(decode(replies));
            })?;

            if let Ok(Ok(fields)) = receiver.recv_timeout(tool::time_left(deadline)) {
                return Ok(Outcome::Replied(fields));
            }

            // Killing it closes the pipes, which lets the other thread end.
            let status = processes.wait(TIME_TO_END);
            processes.kill();
            Ok(Outcome::Ended(status))
        })
    }
}

/// The classes or the errors that a reply holds.
fn read_reply(reply: &[Vec<u8>]) -> Result<Compiled, Unchecked> {
    let fields = reply.get(1..).unwrap_or_default();
    if reply.first().is_some_and(|kind| kind == b"classes") {
        let classes = fields.chunks_exact(2).map(|class| Class {
            name: text(&class[0]),
            code: class[1].clone(),
        });
        return Ok(Ok(classes.collect()));
    }

    let mut errors = Vec::new();
    for error in fields.chunks_exact(3) {
        // An error that is in no input is the compiler's own.
        if let Ok(input) = text(&error[0]).parse() {
            errors.push(CompileError {
                input,
                code: text(&error[1]),
                text: text(&error[2]),
            });
        }
    }

    if errors.is_empty() {
        // The third field is the text of the first error.
        let words = text(fields.get(2).map_or(b"it gave no reason", Vec::as_slice));
        return Err(Reason::CompilerFailed.because(tool::first_lines(words.lines())));
    }
    Ok(Err(errors))
}

fn text(field: &[u8]) -> String {
    String::from_utf8_lossy(field).into_owned()
}

/// A message: the number of fields, and then each field after its length.
pub fn encode(fields: &[impl AsRef<[u8]>]) -> Vec<u8> {
    let mut message = Vec::from((fields.len() as u32).to_be_bytes());
    for field in fields.iter().map(AsRef::as_ref) {
        message.extend((field.len() as u32).to_be_bytes());
        message.extend(field);
    }
    message
}

/// Reads one message in the form of [`encode`].
fn decode(stream: &mut impl Read) -> io::Result<Vec<Vec<u8>>> {
    let mut fields = Vec::new();
    for _ in 0..read_number(stream)? {
        let mut field = vec![0; read_number(stream)?];
        stream.read_exact(&mut field)?;
        fields.push(field);
    }
    Ok(fields)
}

/// Reads a count or a length, as Java's `writeInt` writes it.
fn read_number(stream: &mut impl Read) -> io::Result<usize> {
    let mut bytes = [0; 4];
    stream.read_exact(&mut bytes)?;
    match u32::from_be_bytes(bytes) {
        number @ ..LARGEST_FIELD => Ok(number as usize),
        _ => Err(io::ErrorKind::InvalidData.into()),
    }
}
