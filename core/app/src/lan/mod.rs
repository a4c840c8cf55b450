//! Play over the local network.

use crate::{App, AppError};
use hopstone_lan::{ClassOrder, Diagnostics, LanError, LanRequest, Nearby, QrCode, RoomOptions};
use hopstone_rules::view::PointId;
use hopstone_table::Denial;

impl App {
    pub(crate) async fn browse_lan(&self, _: bool) -> Result<(), AppError> {
        Err(LanError::Stopped.into())
    }

    pub(crate) async fn connect_to_host(&self, _: String) -> Result<Nearby, AppError> {
        Err(LanError::Stopped.into())
    }

    pub(crate) async fn open_room(&self, _: RoomOptions) -> Result<(), AppError> {
        Err(LanError::Stopped.into())
    }

    pub(crate) async fn order_class(&self, _: ClassOrder) -> Result<(), AppError> {
        Err(LanError::Stopped.into())
    }

    pub(crate) async fn request_on_lan(&self, _: LanRequest) -> Result<(), AppError> {
        Err(LanError::Stopped.into())
    }

    pub(crate) async fn explain_on_lan(&self, _: Vec<PointId>) -> Result<Denial, AppError> {
        Err(LanError::Stopped.into())
    }

    pub(crate) async fn qr_code(&self, text: String) -> Result<QrCode, AppError> {
        Ok(QrCode::new(&text)?)
    }

    pub(crate) async fn diagnose_lan(&self, (): ()) -> Result<Diagnostics, AppError> {
        Err(LanError::Stopped.into())
    }
}
