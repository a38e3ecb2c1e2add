//! One `javac` that stays running for the whole class. Its other half is `Compiler.java`.

use std::io::{self, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::{Mutex, mpsc};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::app::submission::tool;
use crate::app::submission::unchecked::{Reason, Unchecked};
use crate::check::process::{Launch, ProcessGroup};
use crate::judge::panics::lock;

const LARGEST_FIELD: u32 = 64 << 20;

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

/// Compiled classes, each with its full name.
pub type Classes = Vec<(String, Vec<u8>)>;

pub struct CompileError {
    /// The index of the [`Input`] that it is in.
    pub input: usize,
    /// Such as `compiler.err.cant.resolve`.
    pub code: String,
    /// As `javac` would print it.
    pub text: String,
}

/// Either the classes, or at least one error.
pub type Compiled = Result<Classes, Vec<CompileError>>;

pub struct Compiler {
    launch: Launch,
    running: Mutex<Option<Server>>,
}

struct Server {
    processes: ProcessGroup,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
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
        let fields = reply.get(1..).unwrap_or_default();
        if reply.first().is_some_and(|kind| kind == b"classes") {
            let classes = fields
                .chunks_exact(2)
                .map(|class| (text(&class[0]), class[1].clone()));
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
            let words = text(fields.get(2).map_or(b"it gave no reason", Vec::as_slice));
            return Err(Reason::CompilerFailed.because(tool::first_lines(words.lines())));
        }
        Ok(Err(errors))
    }

    fn ask(&self, request: &[u8], deadline: Option<Instant>) -> Result<Vec<Vec<u8>>, Unchecked> {
        let mut running = lock(&self.running);
        let mut server = match running.take() {
            Some(server) => server,
            None => self.start().map_err(tool::did_not_start)?,
        };
        // Another thread does the talking, so that this one can kill a compiler that hangs.
        let reply = thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            let (requests, replies) = (&mut server.requests, &mut server.replies);
            thread::Builder::new().spawn_scoped(scope, move || {
                // If the compiler has died, the reply shows it.
                let _ = requests.write_all(request);
                let _ = sender.send(decode(replies));
            })?;
            if let Ok(Ok(fields)) = receiver.recv_timeout(tool::time_left(deadline)) {
                return Ok(Ok(fields));
            }
            let status = server.processes.wait(Duration::from_secs(1));
            server.processes.kill();
            Ok(Err(status))
        });
        match reply.map_err(tool::did_not_start)? {
            Ok(fields) => {
                *running = Some(server);
                Ok(fields)
            }
            Err(status) => {
                let log = server.log.join().unwrap_or_default();
                Err(Reason::CompilerFailed.because(tool::failure(status, log.lines())))
            }
        }
    }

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

fn decode(stream: &mut impl Read) -> io::Result<Vec<Vec<u8>>> {
    let mut fields = Vec::new();
    for _ in 0..read_number(stream)? {
        let mut field = vec![0; read_number(stream)?];
        stream.read_exact(&mut field)?;
        fields.push(field);
    }
    Ok(fields)
}

fn read_number(stream: &mut impl Read) -> io::Result<usize> {
    let mut bytes = [0; 4];
    stream.read_exact(&mut bytes)?;
    match u32::from_be_bytes(bytes) {
        number @ ..LARGEST_FIELD => Ok(number as usize),
        _ => Err(io::ErrorKind::InvalidData.into()),
    }
}
