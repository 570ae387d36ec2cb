#!/usr/bin/env python3
"""Tests check_imports.py on tiny source trees."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CLEAN = {
    "lib.rs": "pub mod base; pub mod transport; pub mod p2p;",
    "base/mod.rs": "pub struct Lock;",
    "transport/mod.rs": "mod shm; pub use shm::Block;",
    "transport/shm/mod.rs": "use crate::base::Lock; pub struct Block;",
    "p2p/mod.rs": "mod queue; mod send; pub use queue::Queue; pub use send::Mode;",
    "p2p/queue.rs": "pub struct Queue;",
    "p2p/send.rs": "use super::Queue; use crate::{base::Lock, transport::{self, Block}}; pub struct Mode;",
}


class CheckImports(unittest.TestCase):
    def faults(self, file: str = "lib.rs", added: str = "") -> list[str]:
        """What the check prints once `added` is in this file of the clean tree."""
        with tempfile.TemporaryDirectory() as root:
            for name, text in (CLEAN | {file: f"{CLEAN.get(file, '')}\n{added}"}).items():
                Path(root, name).parent.mkdir(parents=True, exist_ok=True)
                Path(root, name).write_text(text)
            command = [sys.executable, str(Path(__file__).with_name("check_imports.py")), "."]
            run = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=60, check=False)
        self.assertEqual((run.returncode, run.stderr), (int(bool(run.stdout)), ""))
        return run.stdout.splitlines()

    def test_a_clean_tree_passes(self) -> None:
        self.assertEqual(self.faults(), [])

    def test_comments_strings_and_tests_import_nothing(self) -> None:
        added = '// crate::p2p::Mode\nconst A: &str = "crate::p2p::Mode";\n'
        added += "#[cfg(test)]\nmod tests {\n    use crate::p2p::Mode;\n}"
        self.assertEqual(self.faults("base/mod.rs", added), [])

    def test_a_circle_is_found_even_through_a_name_that_is_passed_on(self) -> None:
        for added in ["use super::send::Mode;", "use super::Mode;", "fn f(_: crate::p2p::Mode) {}"]:
            with self.subTest(added):
                [fault] = self.faults("p2p/queue.rs", added)
                self.assertRegex(fault, "^a circle of imports: .*p2p/queue -> p2p/send")

    def test_names_may_not_be_passed_on_by_a_star(self) -> None:
        [fault] = self.faults("p2p/mod.rs", "pub use send::*;")
        self.assertRegex(fault, r"^p2p/mod.rs: name what send::\* passes on")

    def test_an_upward_import_is_found(self) -> None:
        for added in ["use crate::p2p::Queue;", "use crate::{p2p::{Queue as Q}};", "fn f(_: crate::p2p::Queue) {}"]:
            with self.subTest(added):
                self.assertEqual(self.faults("base/mod.rs", added), ["base/mod.rs: p2p::Queue is in a higher layer"])

    def test_only_transport_names_its_parts(self) -> None:
        for added in ["use crate::transport::shm::Block as B;", "fn f(_: transport::shm::Block) {}"]:
            with self.subTest(added):
                fault = "p2p/send.rs: only transport/ may name transport::shm::Block"
                self.assertEqual(self.faults("p2p/send.rs", added), [fault])

    def test_a_directory_must_be_a_layer(self) -> None:
        self.assertEqual(self.faults("misc/mod.rs"), ["misc/mod.rs: misc is not a layer"])


if __name__ == "__main__":
    unittest.main()
