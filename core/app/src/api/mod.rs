//! The list of calls. It yields both the dispatcher and the interface's TypeScript types.

mod typescript;

pub use typescript::typescript;

use crate::local::{LocalAction, NewLocalGame};
use crate::settings::Settings;
use crate::{App, AppError};
use hopstone_lan::{ClassOrder, Diagnostics, LanRequest, Nearby, QrCode, RoomOptions};
use hopstone_rules::arithmetic::SumError;
use hopstone_rules::queries::{GameShape, WrittenSum};
use hopstone_rules::view::PointId;
use hopstone_rules::{GameInfo, GameSpec};
use hopstone_table::Denial;
use serde_json::Value;

macro_rules! calls {
    ($($name:literal $handler:ident($params:ty) -> $result:ty;)*) => {
        impl App {
            /// Answers one call from the interface.
            pub async fn call(&self, method: &str, params: Value) -> Result<Value, AppError> {
                let bad_request = |error: serde_json::Error| AppError::BadRequest(error.to_string());
                match method {
                    $($name => {
                        let params: $params = serde_json::from_value(params).map_err(bad_request)?;
                        let result: $result = self.$handler(params).await?;
                        serde_json::to_value(result).map_err(bad_request)
                    })*
                    _ => Err(AppError::BadRequest(format!(
                        "unknown call `{}`",
                        hopstone_rules::excerpt(method)
                    ))),
                }
            }
        }

        fn declare_calls(module: &mut typescript::Module) {
            $(module.add_call::<$params, $result>($name);)*
        }
    };
}

calls! {
    "rules.games" list_games(()) -> Vec<GameInfo>;
    "rules.shape" game_shape(GameSpec) -> GameShape;
    "rules.check-sum" check_sum(WrittenSum) -> Option<SumError>;

    "settings.set" set_settings(Settings) -> ();

    "local.start" start_local(NewLocalGame) -> ();
    "local.act" act_locally(LocalAction) -> ();
    "local.explain" explain_locally(Vec<PointId>) -> Denial;
    "local.close" close_local(()) -> ();

    "lan.browse" browse_lan(bool) -> ();
    "lan.connect" connect_to_host(String) -> Nearby;
    "lan.open" open_room(RoomOptions) -> ();
    "lan.class" order_class(ClassOrder) -> ();
    "lan.request" request_on_lan(LanRequest) -> ();
    "lan.explain" explain_on_lan(Vec<PointId>) -> Denial;
    "lan.qr" qr_code(String) -> QrCode;
    "lan.diagnose" diagnose_lan(()) -> Diagnostics;
}
