//! Challenge-response authentication with Ed25519.

use crate::{Nonce, PlayerId, Proof, Secret};
use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use sha2::{Digest, Sha256};
use std::net::SocketAddr;

#[derive(Clone)]
pub(super) struct Identity {
    key: SigningKey,
    pub id: PlayerId,
}

impl Identity {
    pub fn new(secret: &Secret) -> Identity {
        let key = SigningKey::from_bytes(&secret.0);
        Identity { id: PlayerId(key.verifying_key().to_bytes()), key }
    }

    pub fn prove(&self, role: Role, handshake: &Handshake) -> Proof {
        Proof(self.key.sign(handshake.text(role).as_bytes()).to_bytes())
    }
}

pub(super) fn guest_id(secret: &Secret) -> PlayerId {
    PlayerId(Sha256::new().chain_update("hopstone guest").chain_update(secret.0).finalize().into())
}

#[derive(Clone, Copy)]
pub(super) enum Role {
    Host,
    Client,
}

/// What both sides sign. It ties a proof to one host, one connection and one address.
#[derive(Clone, Copy)]
pub(super) struct Handshake {
    pub host: PlayerId,
    pub client_nonce: Nonce,
    pub host_nonce: Nonce,
    pub address: Option<SocketAddr>,
}

impl Handshake {
    pub fn is_proved(&self, role: Role, by: PlayerId, proof: &Proof) -> bool {
        let signature = Signature::from_bytes(&proof.0);
        VerifyingKey::from_bytes(&by.0)
            .and_then(|key| key.verify_strict(self.text(role).as_bytes(), &signature))
            .is_ok()
    }

    fn text(&self, role: Role) -> String {
        let role = match role {
            Role::Host => "host",
            Role::Client => "client",
        };
        let address = self.address.map_or("-".to_owned(), |address| address.to_string());
        format!(
            "hopstone 1 {role} {} {} {} {address}",
            self.host, self.client_nonce, self.host_nonce
        )
    }
}
