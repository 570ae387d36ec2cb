//! The lines of PMI-1: `cmd=NAME key=value ...`.

use crate::Result;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::str::FromStr;

/// The longest line that a rank may send, without its newline.
pub const MAX_LINE: usize = 1 << 20;

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub command: &'a str,
    fields: &'a str,
}

impl<'a> Request<'a> {
    pub fn parse(line: &'a str) -> Result<Request<'a>> {
        if line.len() > MAX_LINE {
            bail!("a PMI line is longer than the limit of {MAX_LINE} bytes");
        }
        let Some(rest) = line.trim_ascii().strip_prefix("cmd=") else {
            bail!("{:?} is not a PMI request", line.chars().take(60).collect::<String>());
        };
        let (command, fields) = rest.split_once(' ').unwrap_or((rest, ""));
        Ok(Request { command, fields })
    }

    pub fn optional(&self, key: &str) -> Option<&'a str> {
        self.fields.split(' ').find_map(|field| field.strip_prefix(key)?.strip_prefix('='))
    }

    pub fn text(&self, key: &str) -> Result<&'a str> {
        self.optional(key).ok_or_else(|| format!("the PMI request {} lacks {key}", self.command))
    }

    pub fn number<N: FromStr>(&self, key: &str) -> Result<N> {
        self.text(key)?.parse().map_err(|_| self.malformed(key))
    }

    /// A hex-encoded value, if the key is there.
    pub fn bytes(&self, key: &str) -> Result<Option<OsString>> {
        let bytes = self.optional(key).map(hex::decode).transpose();
        Ok(bytes.map_err(|_| self.malformed(key))?.map(OsString::from_vec))
    }

    /// A hex-encoded list of words with a NUL between them; empty if the key is missing.
    pub fn words(&self, key: &str) -> Result<Vec<OsString>> {
        let bytes = self.bytes(key)?.unwrap_or_default().into_vec();
        let words = bytes.split(|&byte| byte == 0).map(|word| OsString::from_vec(word.into()));
        Ok(if bytes.is_empty() { Vec::new() } else { words.collect() })
    }

    fn malformed(&self, key: &str) -> String {
        format!("the PMI request {} has a malformed {key}", self.command)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_are_found_by_their_whole_name() {
        let request = Request::parse("cmd=spawn np10=3 np1=2  argv0=6100006220 bad=6\r").unwrap();
        assert_eq!((request.command, request.number("np1")), ("spawn", Ok(2)));
        assert_eq!(request.words("argv0").unwrap(), ["a", "", "b "]);
        assert_eq!(request.text("np").unwrap_err(), "the PMI request spawn lacks np");
        assert!(request.bytes("bad").unwrap_err().ends_with("malformed bad"));
    }

    #[test]
    fn the_limit_is_exact() {
        let line = format!("cmd={}", "x".repeat(MAX_LINE - 4));
        assert!(Request::parse(&line).is_ok());
        assert!(Request::parse(&(line + "x")).is_err());
    }
}
