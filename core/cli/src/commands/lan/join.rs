use super::DeviceArgs;
use super::player::{self, Role};
use crate::error::CliError;
use crate::runtime::block_on;
use hopstone_lan::node::Order;
use hopstone_lan::{Lan, LanError, LanRequest, RoomId, RoomListing, RoomPhase};
use hopstone_rules::Level;
use hopstone_table::Holder;
use std::time::Duration;
use tokio::time::{Instant, sleep};

/// How long to look for a room given by its id.
const SEARCH_TIME: Duration = Duration::from_secs(10);
const SEARCH_STEP: Duration = Duration::from_millis(100);

#[derive(clap::Args)]
pub struct Args {
    /// A room's id, as `rooms` prints it, or a host's address for its oldest open room
    #[arg(value_name = "ID_OR_ADDRESS")]
    target: String,
    /// Let the AI play at this level; without it, type moves on standard input
    #[arg(long, value_name = "LEVEL", conflicts_with = "watch")]
    bot: Option<Level>,
    /// Watch instead of taking a seat
    #[arg(long)]
    watch: bool,
    /// The code of a locked room
    #[arg(long)]
    code: Option<String>,
    #[command(flatten)]
    device: DeviceArgs,
}

pub fn run(args: Args) -> Result<(), CliError> {
    let role = if args.watch { Role::Spectator } else { args.bot.map_or(Role::Person, Role::Bot) };
    block_on(async {
        // The usual port is left to a host on this machine.
        let (lan, events) = args.device.start(Some(0), !args.watch);
        let join = async { Ok(join(&lan, &args).await?) };
        tokio::try_join!(join, player::play(&lan, events, role, args.device.pace())).map(drop)
    })
}

async fn join(lan: &Lan, args: &Args) -> Result<(), LanError> {
    lan.order(Order::Appear { name: args.device.name(), visible: false }).await?;
    let enter = |room: RoomId| {
        let join = LanRequest::Join { room, code: args.code.clone(), watch: args.watch };
        lan.order(Order::Request(join))
    };
    let deadline = Instant::now() + SEARCH_TIME;
    if let Ok(room) = args.target.trim().parse() {
        lan.order(Order::Browse(true)).await?;
        loop {
            match enter(room).await {
                Err(LanError::NoSuchRoom) if Instant::now() < deadline => sleep(SEARCH_STEP).await,
                entered => return entered.and(lan.order(Order::Browse(false)).await.or(Ok(()))),
            }
        }
    }
    let own_id = lan.id().await?.to_string();
    loop {
        let rooms = lan.connect(&args.target).await?.rooms;
        let room = choose(&rooms, &own_id, args.watch).ok_or(LanError::NoSuchRoom)?;
        match enter(room.id).await {
            // Someone else was quicker, and the host may have opened another room since.
            Err(LanError::RoomFull)
                if room.phase == RoomPhase::Open && Instant::now() < deadline =>
            {
                sleep(SEARCH_STEP).await;
            }
            entered => return entered,
        }
    }
}

/// A seat held from before a restart comes first. A full room comes last, to say that it is full,
/// and for a spectator so does a game that may never go on.
fn choose<'a>(rooms: &'a [RoomListing], own_id: &str, watch: bool) -> Option<&'a RoomListing> {
    let is_own = |holder: &Holder| matches!(holder, Holder::Person { id, .. } if id == own_id);
    rooms.iter().min_by_key(|room| {
        let is_closed = if watch { room.is_deserted() } else { room.phase != RoomPhase::Open };
        (room.phase == RoomPhase::Over, !room.seats.iter().any(is_own), is_closed)
    })
}
