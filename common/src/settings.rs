//! The one table of settings. It yields parsing, help and MPI_T's control variables.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

/// What a setting accepts. Every value is held as a number.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Switch,
    /// A number in one of these inclusive ranges.
    Number(&'static [(i64, i64)]),
    /// Like a number from 0 to this limit, with an optional suffix k, m or g.
    Bytes(i64),
    /// One of these words, held as its index.
    Word(&'static [&'static str]),
}

#[derive(Debug)]
pub struct Setting {
    pub name: &'static str,
    pub kind: Kind,
    pub default: i64,
    /// Whether all ranks of a job must have the same value.
    pub agreed: bool,
    pub help: &'static str,
    value: AtomicI64,
}

const AGREED: bool = true;
const LOCAL: bool = false;
const INT_MAX: i64 = i32::MAX as i64;
const DEGREE: Kind = Kind::Number(&[(2, INT_MAX)]);
const OWN_DEGREE: Kind = Kind::Number(&[(0, 0), (2, INT_MAX)]);

macro_rules! settings {
    ($($id:ident: $name:literal, $kind:expr, $default:expr, $agreed:ident, $help:literal;)*) => {
        $(
            #[doc = $help]
            pub static $id: Setting = Setting {
                name: $name,
                kind: $kind,
                default: $default,
                agreed: $agreed,
                help: $help,
                value: AtomicI64::new($default),
            };
        )*
        pub static ALL: &[&Setting] = &[$(&$id),*];
    };
}

settings! {
    SINGLE_COPY: "STRIDE_SINGLE_COPY", Kind::Word(&["auto", "off", "always"]), 0, LOCAL,
        "Whether large messages may move by process_vm_readv and process_vm_writev";
    RDMA: "STRIDE_RDMA", Kind::Word(&["auto", "off", "always"]), 0, LOCAL,
        "Whether windows use UCX's own put and get between hosts; auto does where there is an RDMA device";
    EAGER_LIMIT: "STRIDE_EAGER_LIMIT", Kind::Bytes(1 << 20), 64 << 10, LOCAL,
        "The largest message that is sent without waiting for its receive; between hosts 4 times that, up to 64k";
    UNEXPECTED_LIMIT: "STRIDE_UNEXPECTED_LIMIT", Kind::Bytes(1 << 40), 16 << 20, LOCAL,
        "Bytes of unexpected messages that a rank buffers before senders wait for receives";
    RINGS: "STRIDE_RINGS", Kind::Number(&[(0, 16)]), 16, AGREED,
        "How many senders get a ring of their own to a rank; the rest share one queue";
    SPIN_MICROSECONDS: "STRIDE_SPIN_MICROSECONDS", Kind::Number(&[(0, INT_MAX)]), 500, LOCAL,
        "How long a waiting rank polls before it sleeps";
    LINK_TIMEOUT: "STRIDE_LINK_TIMEOUT", Kind::Number(&[(1, INT_MAX)]), 25, LOCAL,
        "Seconds for which another host may leave TCP packets unanswered before the job ends";
    CONNECT_TIMEOUT: "STRIDE_CONNECT_TIMEOUT", Kind::Number(&[(0, INT_MAX)]), 180, LOCAL,
        "Seconds that MPI_Comm_connect waits for MPI_Comm_accept; 0 is for ever";
    NETWORK_PORTS: "STRIDE_NETWORK_PORTS", Kind::Switch, 0, LOCAL,
        "Whether other hosts can connect to the ports of a job that runs on one host";
    CHECK: "STRIDE_CHECK", Kind::Switch, 0, AGREED,
        "Look for mistakes in the program's use of MPI; mpirun --check sets it";
    CHECK_BUFFERING: "STRIDE_CHECK_BUFFERING", Kind::Switch, 1, LOCAL,
        "Whether --check makes reliance on buffering a deadlock; mpirun --check-continue clears it";
    COLL_TRACE: "STRIDE_COLL_TRACE", Kind::Switch, 0, LOCAL,
        "Print which collective algorithm runs, whenever it changes";
    ALLREDUCE_ALGORITHM: "UCX_BUILTIN_ALLREDUCE_ALGORITHM", Kind::Number(&[(0, 8), (12, 14)]), 0, AGREED,
        "The algorithm of MPI_Allreduce; 0 is the fastest choice";
    BCAST_ALGORITHM: "UCX_BUILTIN_BCAST_ALGORITHM", Kind::Number(&[(0, 4)]), 0, AGREED,
        "The algorithm of MPI_Bcast; 0 is the fastest choice";
    BARRIER_ALGORITHM: "UCX_BUILTIN_BARRIER_ALGORITHM", Kind::Number(&[(0, 7)]), 0, AGREED,
        "The algorithm of MPI_Barrier; 0 is the fastest choice";
    ALLTOALLV_ALGORITHM: "UCX_BUILTIN_ALLTOALLV_ALGORITHM", Kind::Number(&[(0, 0)]), 0, AGREED,
        "The algorithm of MPI_Alltoallv; only 0 exists";
    DEGREE_INTER_FANOUT: "UCX_BUILTIN_DEGREE_INTER_FANOUT", DEGREE, 8, AGREED,
        "K of the k-nomial tree that fans out between nodes";
    DEGREE_INTER_FANIN: "UCX_BUILTIN_DEGREE_INTER_FANIN", DEGREE, 8, AGREED,
        "K of the k-nomial tree that fans in between nodes";
    DEGREE_INTRA_FANOUT: "UCX_BUILTIN_DEGREE_INTRA_FANOUT", DEGREE, 2, AGREED,
        "K of the k-nomial tree that fans out inside a node";
    DEGREE_INTRA_FANIN: "UCX_BUILTIN_DEGREE_INTRA_FANIN", DEGREE, 2, AGREED,
        "K of the k-nomial tree that fans in inside a node";
    REDUCE_CONSISTENCY: "UCX_BUILTIN_REDUCE_CONSISTENCY", Kind::Switch, 0, AGREED,
        "Whether a reduction's bits depend only on its operands and their order; I_MPI_CBWR sets it too";
    LARGE_DATATYPE_THRESHOLD: "UCX_BUILTIN_LARGE_DATATYPE_THRESHOLD", Kind::Bytes(INT_MAX), 32, AGREED,
        "An element of more bytes than this counts as large";
    ALLREDUCE_INTER_FANOUT: "UCG_PLANC_UCX_ALLREDUCE_FANOUT_INTER_DEGREE", OWN_DEGREE, 0, AGREED,
        "UCX_BUILTIN_DEGREE_INTER_FANOUT for MPI_Allreduce alone, unless it is 0";
    ALLREDUCE_INTER_FANIN: "UCG_PLANC_UCX_ALLREDUCE_FANIN_INTER_DEGREE", OWN_DEGREE, 0, AGREED,
        "UCX_BUILTIN_DEGREE_INTER_FANIN for MPI_Allreduce alone, unless it is 0";
    ALLREDUCE_INTRA_FANOUT: "UCG_PLANC_UCX_ALLREDUCE_FANOUT_INTRA_DEGREE", OWN_DEGREE, 0, AGREED,
        "UCX_BUILTIN_DEGREE_INTRA_FANOUT for MPI_Allreduce alone, unless it is 0";
    ALLREDUCE_INTRA_FANIN: "UCG_PLANC_UCX_ALLREDUCE_FANIN_INTRA_DEGREE", OWN_DEGREE, 0, AGREED,
        "UCX_BUILTIN_DEGREE_INTRA_FANIN for MPI_Allreduce alone, unless it is 0";
    BARRIER_INTER_FANOUT: "UCG_PLANC_UCX_BARRIER_FANOUT_INTER_DEGREE", OWN_DEGREE, 0, AGREED,
        "UCX_BUILTIN_DEGREE_INTER_FANOUT for MPI_Barrier alone, unless it is 0";
    BARRIER_INTER_FANIN: "UCG_PLANC_UCX_BARRIER_FANIN_INTER_DEGREE", OWN_DEGREE, 0, AGREED,
        "UCX_BUILTIN_DEGREE_INTER_FANIN for MPI_Barrier alone, unless it is 0";
    BARRIER_INTRA_FANOUT: "UCG_PLANC_UCX_BARRIER_FANOUT_INTRA_DEGREE", OWN_DEGREE, 0, AGREED,
        "UCX_BUILTIN_DEGREE_INTRA_FANOUT for MPI_Barrier alone, unless it is 0";
    BARRIER_INTRA_FANIN: "UCG_PLANC_UCX_BARRIER_FANIN_INTRA_DEGREE", OWN_DEGREE, 0, AGREED,
        "UCX_BUILTIN_DEGREE_INTRA_FANIN for MPI_Barrier alone, unless it is 0";
    BCAST_INTER_FANOUT: "UCG_PLANC_UCX_BCAST_NA_KNTREE_INTER_DEGREE", OWN_DEGREE, 0, AGREED,
        "UCX_BUILTIN_DEGREE_INTER_FANOUT for MPI_Bcast alone, unless it is 0";
    BCAST_INTRA_FANOUT: "UCG_PLANC_UCX_BCAST_NA_KNTREE_INTRA_DEGREE", OWN_DEGREE, 0, AGREED,
        "UCX_BUILTIN_DEGREE_INTRA_FANOUT for MPI_Bcast alone, unless it is 0";
}

impl Setting {
    #[inline(always)]
    pub fn get(&self) -> usize {
        self.value.load(Relaxed) as usize
    }

    #[inline(always)]
    pub fn is_on(&self) -> bool {
        self.get() != 0
    }

    /// For a [`Kind::Word`] setting: whether it holds `word`.
    pub fn is(&self, word: &str) -> bool {
        matches!(self.kind, Kind::Word(words) if words[self.get()] == word)
    }

    /// Stores `value` if it is in range, and says whether it was.
    pub fn set(&self, value: i64) -> bool {
        let valid = self.kind.admits(value);
        if valid {
            self.value.store(value, Relaxed);
        }
        valid
    }
}

impl Kind {
    pub(crate) fn admits(self, value: i64) -> bool {
        match self {
            Kind::Switch => (0..=1).contains(&value),
            Kind::Number(ranges) => ranges.iter().any(|&(low, high)| (low..=high).contains(&value)),
            Kind::Bytes(limit) => (0..=limit).contains(&value),
            Kind::Word(words) => (0..words.len() as i64).contains(&value),
        }
    }

    pub fn parse(self, text: &str) -> Option<i64> {
        let text = text.trim().to_ascii_lowercase();
        let value = match self {
            Kind::Switch => match text.as_str() {
                "1" | "on" | "y" | "yes" | "true" => 1,
                "0" | "off" | "n" | "no" | "false" => 0,
                _ => return None,
            },
            Kind::Number(_) => text.parse().ok()?,
            Kind::Bytes(_) => {
                let (digits, shift) = [('k', 10), ('m', 20), ('g', 30)]
                    .into_iter()
                    .find_map(|(suffix, shift)| Some((text.strip_suffix(suffix)?, shift)))
                    .unwrap_or((&text, 0));
                digits.parse::<i64>().ok()?.checked_mul(1 << shift)?
            }
            Kind::Word(words) => words.iter().position(|word| *word == text)? as i64,
        };
        self.admits(value).then_some(value)
    }

    /// The accepted values, in words.
    pub fn range(self) -> String {
        match self {
            Kind::Switch => "0 or 1".into(),
            Kind::Number(ranges) => {
                let spans = ranges.iter().map(|&(low, high)| match high {
                    INT_MAX => format!("at least {low}"),
                    _ if high == low => low.to_string(),
                    _ => format!("{low} to {high}"),
                });
                spans.collect::<Vec<_>>().join(" or ")
            }
            Kind::Bytes(limit) => format!("0 to {limit} bytes"),
            Kind::Word(words) => words.join(", "),
        }
    }

    /// A value as the user would write it.
    pub fn show(self, value: i64) -> String {
        match self {
            Kind::Word(words) => words[value as usize].into(),
            _ => value.to_string(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_read_as_people_write_them() {
        assert_eq!(Kind::Bytes(1 << 30).parse(" 4K"), Some(4096));
        assert_eq!(Kind::Bytes(1 << 30).parse("9999999999999g"), None);
        assert_eq!(Kind::Switch.parse("Yes"), Some(1));
        assert_eq!(SINGLE_COPY.kind.parse("OFF"), Some(1));
        assert_eq!(ALLREDUCE_ALGORITHM.kind.parse("12"), Some(12));
    }

    #[test]
    fn random_text_never_yields_a_value_out_of_range() {
        let mut random = fastrand::Rng::with_seed(1);
        let alphabet: Vec<char> = "0123456789-+kmgKé onfauto\0".chars().collect();
        for _ in 0..50_000 {
            let text: String =
                (0..random.usize(..22)).map(|_| alphabet[random.usize(..alphabet.len())]).collect();
            let kind = ALL[random.usize(..ALL.len())].kind;
            assert!(kind.parse(&text).is_none_or(|value| kind.admits(value)), "{text:?}");
        }
    }
}
