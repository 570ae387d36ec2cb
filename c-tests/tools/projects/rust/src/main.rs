use mpi::collective::SystemOperation;
use mpi::traits::*;

fn main() {
    let universe = mpi::initialize().expect("MPI starts");
    let world = universe.world();
    let mut sum = 0;
    world.all_reduce_into(&world.rank(), &mut sum, SystemOperation::sum());
    if world.rank() == 0 {
        let library = mpi::environment::library_version().expect("the version is text");
        println!("{} ranks, sum {sum}, on {library}", world.size());
    }
}
