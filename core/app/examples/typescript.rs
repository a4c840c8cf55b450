//! Prints the interface's types.

fn main() {
    print!("{}", hopstone_app::api::typescript());
}
