//! Without a GPU, WebKitGTK emulates one, and compiles its shaders for seconds before it paints.

use std::path::Path;

const PLAIN_PAINTING: &str = "WEBKIT_DISABLE_COMPOSITING_MODE";
/// In `/dev`: Mesa's drivers, NVIDIA's own, and WSL's.
const GPU_DEVICES: [&str; 3] = ["dri", "nvidiactl", "dxg"];

/// Must be called before any thread is started. The user's own setting stands.
#[expect(unsafe_code, reason = "WebKit reads this from the environment alone")]
pub fn paint_plainly_without_a_gpu() {
    if std::env::var_os(PLAIN_PAINTING).is_none() && !has_gpu(Path::new("/dev")) {
        // SAFETY: no other thread exists yet to read the environment.
        unsafe { std::env::set_var(PLAIN_PAINTING, "1") };
    }
}

fn has_gpu(devices: &Path) -> bool {
    GPU_DEVICES.iter().any(|name| devices.join(name).exists())
}
