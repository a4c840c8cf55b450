//! The frame and message decoders, and a host that is given whatever they accept.

#![no_main]

use hopstone_lan::node::{PersistentState, Node, Order};
use hopstone_lan::runtime::frame_codec;
use hopstone_lan::{ClientMessage, HostMessage, LanCall, LanRequest, RoomOptions};
use hopstone_table::{Name, Setup, Table};
use tokio_util::bytes::BytesMut;
use tokio_util::codec::Decoder;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // However the bytes are cut up on the way, the same frames come out.
    let frames = frames_of(bytes, bytes.len().max(1));
    assert_eq!(frames, frames_of(bytes, 3));
    // Lines stand in for frames too, since a mutated message seldom keeps its length.
    let lines = bytes.split(|byte| *byte == b'\n');
    let messages = Vec::from_iter(frames.iter().map(|frame| &frame[..]).chain(lines));
    for json in &messages {
        if let Ok(HostMessage::Snapshot { table, .. }) = HostMessage::decode(json) {
            let _ = Table::restore(*table, 0, 0).map(|table| table.view(0, &[]));
        }
    }
    let from_client = Vec::from_iter(messages.iter().flat_map(|json| ClientMessage::decode(json)));
    if from_client.len() > 2 {
        serve(from_client);
    }
});

fn frames_of(bytes: &[u8], piece: usize) -> Vec<BytesMut> {
    let (mut codec, mut buffer, mut frames) = (frame_codec(), BytesMut::new(), Vec::new());
    for piece in bytes.chunks(piece) {
        buffer.extend_from_slice(piece);
        loop {
            match codec.decode(&mut buffer) {
                Ok(Some(frame)) => frames.push(frame),
                Ok(None) => break,
                Err(_) => return frames,
            }
        }
    }
    frames
}

fn serve(messages: Vec<ClientMessage>) {
    let mut node = Node::new(&"0".repeat(64).parse().unwrap(), PersistentState::default(), [0; 32], 0);
    let setup = Setup::new("gomoku".parse().unwrap());
    let room = RoomOptions { name: Name::default(), setup, locked: false, hints: false };
    node.handle_order(0, 0, Order::Open(room));
    let address = "127.0.0.1:1".parse().unwrap();
    let conn = node.handle_accepted(0, address, address).unwrap();
    let room = node.room(0).unwrap().id;
    for (mut message, now) in messages.into_iter().zip((0..).step_by(300)) {
        // The room's id cannot be guessed, and without it no call would get in.
        if let ClientMessage::Call { call: LanCall::Request(request), .. } = &mut message
            && let LanRequest::Join { room: wanted, .. } = request
        {
            *wanted = room;
        }
        node.handle_from_client(now, conn, Ok(message));
        node.handle_timeout(now);
    }
}
