use super::{seconds, start};
use crate::error::CliError;
use crate::output;
use crate::runtime::block_on;
use hopstone_lan::node::{Notice, Order};
use hopstone_lan::runtime::LanOptions;
use hopstone_lan::{LanError, LanEvent, MdnsState, Nearby, RoomPhase};
use hopstone_table::Holder;
use serde_json::json;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Args {
    /// How long to look
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    wait: Duration,
    #[command(flatten)]
    network: LanOptions,
}

pub fn run(args: Args) -> Result<(), CliError> {
    block_on(async {
        let (lan, mut events) = start(args.network, Some(0), None, Duration::ZERO);
        let mut nearby = Nearby::default();
        let browse = async {
            lan.order(Order::Browse(true)).await?;
            tokio::time::sleep(args.wait).await;
            lan.diagnose().await
        };
        let listen = async {
            while let Some(event) = events.next().await {
                if let LanEvent::Notice(Notice::Nearby(latest)) = event {
                    nearby = latest;
                }
            }
        };
        let diagnostics = tokio::select! {
            diagnostics = browse => diagnostics?,
            () = listen => return Err(LanError::Stopped.into()),
        };
        if let MdnsState::Failed { reason } = diagnostics.mdns {
            output::note(format_args!("mDNS failed: {reason}"));
        }
        for host in diagnostics.hosts.iter().filter(|host| host.announced) {
            host.error
                .iter()
                .for_each(|error| output::note(format_args!("{}: {error}", host.address)));
        }
        nearby.rooms.iter().filter(|room| room.phase != RoomPhase::Over).try_for_each(|room| {
            output::json_line(&json!({
                "id": room.id,
                "name": room.name,
                "game": room.game,
                "address": room.address,
                "seats": room.seats.len(),
                "taken": room.seats.iter().filter(|seat| **seat != Holder::Open).count(),
                "locked": room.locked,
            }))
        })
    })
}
