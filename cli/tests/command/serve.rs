//! `dotcade serve`. `tests/page/archive.spec.ts` plays the real site through it.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
};

use dotcade_core::variant::Words;
use dotcade_share::link;
use tempfile::TempDir;

use crate::{PROGRAM, anywhere, dotcade};

const TYPES: [(&str, &str); 7] = [
    ("index.html", "text/html"),
    ("sw.js", "text/javascript"),
    ("icon.svg", "image/svg+xml"),
    ("icon.png", "image/png"),
    ("manifest.webmanifest", "application/manifest+json"),
    ("release/player.wasm", "application/wasm"),
    ("release/player.css", "text/css"),
];

/// Holds `secret`, and a site in which each file's contents are its name.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("site/release")).unwrap();
    for (name, _) in TYPES {
        fs::write(folder.path().join("site").join(name), name).unwrap();
    }
    fs::write(folder.path().join("secret"), "secret").unwrap();
    folder
}

struct Server {
    process: Child,
    port: u16,
    /// Kept open, as the server stops if nobody reads its addresses.
    _printed: BufReader<ChildStdout>,
}

impl Server {
    fn start(folder: &Path, options: &[&str]) -> Self {
        let mut command = Command::new(PROGRAM);
        command.current_dir(folder).args(["serve", "site", "--port", "0"]).args(options);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (mut printed, mut url) =
            (BufReader::new(process.stdout.take().unwrap()), String::new());
        printed.read_line(&mut url).unwrap();
        let port = url.trim_start_matches("http://localhost:").trim_end_matches("/\n");
        Self { process, port: port.parse().unwrap(), _printed: printed }
    }

    fn connect(&self) -> TcpStream {
        TcpStream::connect(("127.0.0.1", self.port)).unwrap()
    }

    /// The whole reply, with its headers.
    fn ask(&self, request: &str) -> String {
        let (mut stream, mut reply) = (self.connect(), String::new());
        let request = format!("{request} HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n\r\n");
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

#[test]
fn each_file_comes_with_its_type_while_another_visitor_stalls() {
    let folder = folder();
    let server = Server::start(folder.path(), &[]);
    let _stalled = server.connect();
    for (name, kind) in TYPES {
        let reply = server.ask(&format!("GET /{name}"));
        assert!(reply.contains(&format!("content-type: {kind}")), "{reply}");
        assert!(reply.starts_with("HTTP/1.1 200") && reply.ends_with(name), "{reply}");
    }
    assert!(server.ask("GET /?embed").ends_with("index.html"));
    assert!(server.ask("PUT /index.html").starts_with("HTTP/1.1 405"));
}

#[test]
fn a_link_whose_hash_was_encoded_leads_to_the_page() {
    let folder = folder();
    let (server, code) = (Server::start(folder.path(), &[]), "28plKiPxm6WsyYAvVJTsAIPly");
    for path in ["%23CODE", "%2523CODE", "index.html%23CODE", "*CODE", "/%23CODE"] {
        let reply = server.ask(&format!("GET /{}", path.replace("CODE", code)));
        let page = reply.lines().find_map(|line| line.strip_prefix("location: /#")).unwrap();
        assert!(reply.starts_with("HTTP/1.1 302"), "{reply}");
        assert_eq!(link::open(page).unwrap().words(Words::Title), "Otter Dash");
    }
    assert!(server.ask("GET /%23CutShort").contains("location: /#CutShort\r\n"));
    assert!(server.ask("GET /absent.js").starts_with("HTTP/1.1 404"));
}

#[cfg(unix)]
#[test]
fn nothing_outside_the_site_is_served() {
    let folder = folder();
    let (site, secret) = (folder.path().join("site"), folder.path().join("secret"));
    for name in ["link", "release/index.html"] {
        std::os::unix::fs::symlink(&secret, site.join(name)).unwrap();
    }
    let (server, absolute) = (Server::start(folder.path(), &[]), secret.display().to_string());
    for path in ["../secret", "%2e%2e/secret", "..%2fsecret", &absolute, "link", "release/", "%00"]
    {
        let reply = server.ask(&format!("GET /{path}"));
        assert!(
            reply.starts_with("HTTP/1.1 404") && reply.ends_with("\r\n\r\n"),
            "{path}: {reply}"
        );
    }
}

#[cfg(all(target_os = "linux", target_endian = "little"))]
#[test]
fn it_listens_beyond_localhost_only_when_asked() {
    let folder = folder();
    for (options, address) in [(&[][..], "0100007F"), (&["--lan"], "00000000")] {
        let server = Server::start(folder.path(), options);
        let listening = format!("{address}:{:04X} 00000000:0000", server.port);
        assert!(fs::read_to_string("/proc/net/tcp").unwrap().contains(&listening));
        assert!(server.ask("GET /").ends_with("index.html"));
    }
}

#[test]
fn a_port_that_is_taken_is_explained() {
    let other = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = other.local_addr().unwrap().port().to_string();
    let error = dotcade(folder().path(), &["serve", "site", "--port", &port]).unwrap_err();
    assert!(
        error.contains(&format!("port {port} is taken")) && error.contains("--port"),
        "{error}"
    );
}

#[test]
fn a_folder_with_no_site_is_explained() {
    for arguments in [&["serve", "."][..], &["serve", "absent"]] {
        assert!(anywhere(arguments).unwrap_err().contains("there is no built site in"));
    }
}
