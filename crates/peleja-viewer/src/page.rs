//! The HTML around a recording. The users' text is inside the packed data, or escaped in the transcript.

use base64::Engine;
use peleja::Language;

/// Built from `web/` by `npm run build`.
const SCRIPT: &str = include_str!("../assets/viewer.js");
const STYLE: &str = include_str!("../assets/viewer.css");

const POLICY: &str =
    "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";
const DEFLATE_LEVEL: u8 = 6;

pub fn deflate(recording: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(recording, DEFLATE_LEVEL)
}

pub fn assemble(deflated: &[u8], transcript: &str, language: Language) -> String {
    let data = base64::engine::general_purpose::STANDARD.encode(deflated);
    let tag = language.tag();
    format!(
        r#"<!doctype html>
<html lang="{tag}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Peleja</title>
<link rel="icon" href="data:,">
<style>{STYLE}</style>
<body>
<noscript>{transcript}</noscript>
<script id="recording" type="application/octet-stream">{data}</script>
<script>{SCRIPT}</script>
</body>
</html>
"#
    )
}
