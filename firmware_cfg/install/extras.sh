# shellcheck shell=bash disable=SC2154
# The parts that come from the internet on request: natural voices, and the Coral's libraries.

BUILDS=https://github.com/feranick
MISSING_VOICES='
from doodlebox.storage.home import Home
from doodlebox.kiosk.loading import load_venue

home = Home.find()
voices = {language.piper_voice for language in load_venue(home).languages} - {None}
print(*sorted(voice for voice in voices if not (home.voices / f"{voice}.onnx").exists()))'

install_voices() {
    local site voice missing='EACH-MISSING-VOICE'
    site=$DATA/release/versions/$(basename "$(readlink "$DATA/release/good")")/site
    local python=(env DOODLEBOX_HOME="$DATA" PYTHONPATH="$site" "$PYTHON" -P -s)
    if [[ ! $dry_run$root ]]; then
        [[ -d $site/piper ]] || fail "--voices: the wheels lack Piper; build them with .[voice]"
        missing=$(PYGAME_HIDE_SUPPORT_PROMPT=1 "${python[@]}" -c "$MISSING_VOICES")
    fi
    for voice in $missing; do
        run "${python[@]}" -m piper.download_voices --download-dir "$scratch" "$voice" ||
            fail "--voices: cannot fetch $voice; espeak-ng speaks until you run this again"
        # The model goes last, since the kiosk takes it as the sign of a whole voice.
        run install -m 644 "$scratch/$voice.onnx.json" "$DATA/voices/$voice.onnx.json"
        run install -m 644 "$scratch/$voice.onnx" "$DATA/voices/$voice.partial"
        run sync
        run mv -T "$DATA/voices/$voice.partial" "$DATA/voices/$voice.onnx"
    done
}

# A runtime from another TensorFlow than the library's segfaults, so the two come as a pair.
# A pair that works stays until all of the new one has arrived.
install_coral() {
    run mkdir "$scratch/coral"
    if [[ $codename == trixie ]]; then
        # No tflite_runtime is built for this Python; this library is meant for LiteRT.
        install_libedgetpu 2.19.1 df9e9b16c802f4e4ad6fd8d9d0866d25eff8ddef989813f398794546d267bd11
    else
        fetch_tflite_runtime
        install_libedgetpu 2.17.1 f05bd2b2fd03f376495ecc2290dd6c5e0fcc147b03744dacc411499fdde1d690
    fi
    run find "$DATA/coral" -mindepth 1 -delete
    run cp -RT "$scratch/coral" "$DATA/coral"
}

fetch_tflite_runtime() {
    local wheel=tflite_runtime-2.17.1-cp311-cp311-linux_aarch64.whl
    fetch "$BUILDS/TFlite-builds/releases/download/v2.17.1/$wheel" \
        dd3768be23a44eb59b59b686cce943a1eef62c0160911fec4d3251d9c8ba97ab
    run "$PYTHON" -m pip install --quiet --root-user-action=ignore --no-cache-dir \
        --only-binary :all: --target "$scratch/coral" "$scratch/$wheel" numpy==1.26.4
}

install_libedgetpu() {
    local deb=libedgetpu1-std_16.0tf$1-1.${codename}_arm64.deb
    fetch "$BUILDS/libedgetpu/releases/download/16.0TF$1-1/$deb" "$2"
    run apt-get install --yes --allow-downgrades "$scratch/$deb"
}

fetch() {
    local file=$scratch/${1##*/}
    run curl --fail --location --retry 3 --output "$file" "$1" ||
        fail "--coral: cannot fetch $1; run this again with a network"
    run sha256sum --check <<<"$2  $file" || fail "--coral: $1 is not the file that was expected"
}
