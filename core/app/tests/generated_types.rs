#[test]
fn the_interface_has_the_current_types() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/src/generated/api.ts");
    let committed = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(
        committed == hopstone_app::api::typescript(),
        "stale types: run scripts/generate-types"
    );
}
