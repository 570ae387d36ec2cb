//! The little that the protocols of windows need of the layers below them.

pub mod base {
    pub mod sync {
        pub use loom::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering, fence};
        pub use loom::{cell::UnsafeCell, hint::spin_loop, thread::yield_now};
    }
}

pub mod object {
    pub struct Errhandler;

    impl Errhandler {
        pub fn tolerate(&self, mistake: stride_common::Error) -> crate::Result<()> {
            Err(mistake)
        }
    }
}

pub mod datatype {
    use std::ops::Range;

    /// One block, at these addresses.
    pub struct Buffer(pub Range<usize>);

    impl Buffer {
        pub fn span(&self) -> Range<usize> {
            self.0.clone()
        }

        pub fn len(&self) -> usize {
            self.0.len()
        }

        pub fn blocks(&self, _: usize, len: usize) -> impl Iterator<Item = (*const u8, usize)> {
            std::iter::once((self.0.start as *const u8, len))
        }
    }
}

pub mod transport {
    use loom::cell::Cell;

    /// # Safety
    /// Nothing relies on it here.
    pub unsafe trait Shared {}

    #[derive(Clone, Copy)]
    pub struct Peer;

    #[derive(Clone, Copy, PartialEq)]
    pub struct BlockAddress {
        pub offset: u64,
        pub len: usize,
    }

    /// It is leaked, and its address serves as its offset.
    struct Memory {
        start: *mut u8,
        is_freed: Cell<bool>,
    }

    pub struct Block {
        address: BlockAddress,
        is_own: bool,
    }

    impl Block {
        pub fn allocate(len: usize) -> crate::Result<Block> {
            let start = vec![0u64; len.div_ceil(8)].leak().as_mut_ptr().cast();
            let memory: *const Memory = crate::leak(Memory { start, is_freed: Cell::new(false) });
            Ok(Block { address: BlockAddress { offset: memory as u64, len }, is_own: true })
        }

        pub fn map(_: Peer, address: BlockAddress) -> crate::Result<Block> {
            Ok(Block { address, is_own: false })
        }

        pub fn address(&self) -> BlockAddress {
            self.address
        }

        /// Loom takes each call for a write to the whole block.
        pub fn start(&self) -> *mut u8 {
            assert!(!self.memory().is_freed.replace(false), "the block's owner has freed it");
            self.memory().start
        }

        fn memory(&self) -> &Memory {
            // SAFETY: every offset is the address of a leaked `Memory`.
            unsafe { &*(self.address.offset as *const Memory) }
        }
    }

    impl Drop for Block {
        fn drop(&mut self) {
            if self.is_own && !std::thread::panicking() {
                self.memory().is_freed.set(true);
            }
        }
    }
}
