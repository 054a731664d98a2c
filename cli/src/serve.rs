//! `dotcade serve`.

use std::{
    env,
    io::{self, ErrorKind, Write},
    net::{Ipv4Addr, TcpListener},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, anyhow, ensure};
use dotcade_share::link;
use hyper::{
    Request, Response, StatusCode,
    body::Incoming,
    header::{CACHE_CONTROL, HeaderValue, LOCATION},
    server::conn::http1,
    service::service_fn,
};
use hyper_util::rt::{TokioIo, TokioTimer};
use percent_encoding::percent_decode_str;
use tower_http::services::{ServeDir, fs::ServeFileSystemResponseBody};

/// Serves until the program is stopped.
pub fn run(folder: Option<PathBuf>, port: u16, lan: bool, out: &mut impl Write) -> Result<()> {
    let site = find_site(folder)?;
    let listener = listen(if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port)?;
    let port = listener.local_addr()?.port();
    writeln!(out, "http://localhost:{port}/")?;
    if lan {
        let addresses = if_addrs::get_if_addrs()?.into_iter().map(|interface| interface.ip());
        for address in addresses.filter(|address| address.is_ipv4() && !address.is_loopback()) {
            writeln!(out, "http://{address}:{port}/")?;
        }
        eprintln!(
            "Other devices can play, remix and share at an address with numbers. Browsers put \
             games on a board only from localhost, so do that on this computer."
        );
    } else {
        eprintln!("Open that in a browser on this computer; --lan lets other devices in too.");
    }
    eprintln!("Ctrl-C stops it.");
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(accept(listener, &site))
}

fn find_site(folder: Option<PathBuf>) -> Result<PathBuf> {
    let folder = match folder {
        Some(folder) => folder,
        // The program may have been put on the PATH as a link into its archive.
        None => env::current_exe()?.canonicalize()?.with_file_name("site"),
    };
    // The sources have an `index.html` too.
    ensure!(
        ["index.html", "sw.js"].iter().all(|file| folder.join(file).is_file()),
        "there is no built site in {}. Name the folder that has one: `site` in Dotcade's archive, \
         or `dist` after `./dev build`",
        folder.display()
    );
    Ok(folder.canonicalize()?)
}

fn listen(address: Ipv4Addr, port: u16) -> Result<TcpListener> {
    TcpListener::bind((address, port)).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {port} is taken, perhaps by another `dotcade serve`. Stop that, or choose \
             another with --port"
        ),
        _ => anyhow!("cannot listen on port {port} ({error}); choose another with --port"),
    })
}

async fn accept(listener: TcpListener, site: &Path) -> Result<()> {
    listener.set_nonblocking(true)?;
    let listener = tokio::net::TcpListener::from_std(listener).context("cannot listen")?;
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // Out of file descriptors, until the timer drops an idle visitor.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let site = site.to_owned();
        let service = service_fn(move |request| answer(site.clone(), request));
        let mut http = http1::Builder::new();
        tokio::spawn(http.timer(TokioTimer::new()).serve_connection(TokioIo::new(stream), service));
    }
}

async fn answer(
    site: PathBuf,
    request: Request<Incoming>,
) -> io::Result<Response<ServeFileSystemResponseBody>> {
    if !is_inside(&site, request.uri().path()) {
        return Ok(not_a_file(request.uri().path()));
    }
    let mut response = ServeDir::new(site).try_call(request).await?;
    // Another release may be served at this address tomorrow, with older dates on its files.
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    Ok(response)
}

/// Some mail and chat programs turn a link's `#` into `%23`, which makes its game a path.
fn not_a_file(path: &str) -> Response<ServeFileSystemResponseBody> {
    let (mut response, path) = (Response::default(), path.trim_start_matches('/'));
    // The page says what is wrong with a link that is damaged.
    let is_link = path.contains("%23") || link::read(path).is_ok();
    match HeaderValue::try_from(format!("/#{}", path.trim_start_matches("%23"))) {
        Ok(page) if is_link => {
            *response.status_mut() = StatusCode::FOUND;
            response.headers_mut().insert(LOCATION, page);
        }
        _ => *response.status_mut() = StatusCode::NOT_FOUND,
    }
    response
}

/// `ServeDir` refuses `..`, but would follow a symbolic link out of the site.
fn is_inside(site: &Path, path: &str) -> bool {
    let path = percent_decode_str(path).decode_utf8_lossy();
    let mut file = site.join(path.trim_start_matches('/'));
    // On Windows a path can name another computer, which even a look would call.
    if !file.starts_with(site) {
        return false;
    }
    if file.is_dir() {
        file.push("index.html");
    }
    file.canonicalize().is_ok_and(|file| file.starts_with(site))
}
