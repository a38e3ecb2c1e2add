//! One `javac` that stays running for the whole class. Its other half is `Compiler.java`.

use std::io::{self, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout};
use std::sync::{Mutex, PoisonError, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::app::submission::tool::{self, Output};
use crate::app::submission::unchecked::{Reason, Unchecked};
use crate::check::process::{Launch, ProcessGroup};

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

    pub fn compile(&self, inputs: &[Input]) -> Result<Compiled, Unchecked> {
        let fields = inputs.iter().flat_map(|input| {
            let Input {
                path,
                header,
                text,
                classes,
                is_root,
            } = input.clone();
            [
                path,
                header,
                text,
                classes.join(" "),
                if is_root { "root" } else { "" }.into(),
            ]
        });
        let reply = self.ask(&encode(&fields.collect::<Vec<_>>()))?;
        let text = |field: &[u8]| String::from_utf8_lossy(field).into_owned();
        let fields = reply.get(1..).unwrap_or_default();
        if reply.first().is_some_and(|kind| kind == b"classes") {
            let classes = fields
                .chunks_exact(2)
                .map(|class| (text(&class[0]), class[1].clone()));
            return Ok(Ok(classes.collect()));
        }
        let errors = fields.chunks_exact(3).filter_map(|error| {
            let input = text(&error[0]).parse().ok()?;
            Some(CompileError {
                input,
                code: text(&error[1]),
                text: text(&error[2]),
            })
        });
        match errors.collect::<Vec<_>>() {
            errors if errors.is_empty() => {
                let words = text(fields.get(2).map_or(b"it gave no reason", Vec::as_slice));
                Err(Reason::CompilerFailed.because(tool::first_lines(words.lines())))
            }
            errors => Ok(Err(errors)),
        }
    }

    fn ask(&self, request: &[u8]) -> Result<Vec<Vec<u8>>, Unchecked> {
        let failed = |error| Reason::CompilerFailed.because(format!("it did not start: {error}"));
        let mut running = self.running.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = running
            .take()
            .map_or_else(|| self.start(), Ok)
            .map_err(failed)?;
        let Server {
            processes,
            requests,
            replies,
            ..
        } = &mut server;
        // Another thread does the talking, so that this one can kill a compiler that hangs.
        let reply = thread::scope(|scope| {
            let (sender, receiver) = mpsc::channel();
            thread::Builder::new().spawn_scoped(scope, move || {
                // If the compiler has died, the reply shows it.
                let _ = requests.write_all(request);
                let _ = sender.send(decode(replies));
            })?;
            let reply = receiver
                .recv_timeout(tool::TIME_LIMIT)
                .ok()
                .and_then(Result::ok);
            Ok(reply.ok_or_else(|| {
                let status = processes.wait(Duration::from_secs(1));
                processes.kill();
                status
            }))
        });
        match reply.map_err(failed)? {
            Ok(fields) => {
                *running = Some(server);
                Ok(fields)
            }
            Err(status) => {
                let err = server.log.join().unwrap_or_default();
                Err(Reason::CompilerFailed.because(
                    Output {
                        status,
                        out: String::new(),
                        err,
                    }
                    .failure(),
                ))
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
