//! The list of calls. It yields both the dispatcher and the interface's TypeScript types.

mod typescript;

pub use typescript::typescript;

use crate::local::{LocalAction, NewLocalGame};
use crate::rules_calls::GameShape;
use crate::settings::Settings;
use crate::{App, AppError};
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

    "settings.set" set_settings(Settings) -> ();

    "local.start" start_local(NewLocalGame) -> ();
    "local.act" act_locally(LocalAction) -> ();
    "local.explain" explain_locally(Vec<PointId>) -> Denial;
    "local.close" close_local(()) -> ();
}
