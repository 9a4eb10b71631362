//! The site's files. Its build leaves compressed copies beside them, so serving costs no work.

use std::path::{Path, PathBuf};

use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router, middleware};
use percent_encoding::percent_decode_str;
use serde_json::json;
use tower::ServiceExt;
use tower_http::services::ServeDir;

const WITHOUT_SITE: &str = "This masmorra server has no pages. To join a game, run: masmorra open 'LINK'\n";

/// `folder` is a canonical path.
pub(crate) fn add_to(router: Router, folder: Option<PathBuf>) -> Router {
    // The site's own file of this name says no, which is right on a static host.
    let router = router.route("/server.json", get(async || Json(json!({ "online": true }))));
    let router = match folder {
        Some(folder) => router.fallback(async move |request: Request| file(&folder, request).await),
        None => router.fallback(async || (StatusCode::NOT_FOUND, WITHOUT_SITE)),
    };
    router.layer(middleware::map_response(add_headers))
}

async fn file(folder: &Path, request: Request) -> Response {
    let name = percent_decode_str(request.uri().path()).decode_utf8_lossy();
    let is_hidden = name.contains("/.");
    if is_hidden || !is_within(folder, &name).await {
        return (StatusCode::NOT_FOUND, "There is no such page.\n").into_response();
    }
    ServeDir::new(folder).precompressed_br().precompressed_gzip().oneshot(request).await.into_response()
}

/// Whether the file exists, and lies in the folder with its compressed copies. `ServeDir` refuses `..`, but would
/// follow a symbolic link out.
async fn is_within(folder: &Path, name: &str) -> bool {
    let index = if name.ends_with('/') { "index.html" } else { "" };
    for suffix in ["", ".br", ".gz"] {
        let path = folder.join(format!("{}{index}{suffix}", name.trim_start_matches('/')));
        match tokio::fs::canonicalize(path).await {
            Ok(path) if path.starts_with(folder) => {}
            Err(_) if !suffix.is_empty() => {}
            _ => return false,
        }
    }
    true
}

async fn add_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
