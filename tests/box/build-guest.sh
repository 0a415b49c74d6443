#!/usr/bin/env bash
# Builds an arm64 Debian guest that stands in for Raspberry Pi OS Lite, in the folder given.
# It leaves: vmlinuz, initrd, pi.dtb, key (SSH, for root and ops) and os.img.
set -Eeuo pipefail
trap 'echo "failed: $BASH_COMMAND" >&2' ERR
here=$(dirname "$(realpath "$0")")
mkdir -p "$1" && cd "$1"
out=$PWD root=$PWD/tmp/root kernel=$PWD/tmp/kernel
mirror=${DEBIAN_MIRROR:-http://deb.debian.org/debian}
rm -rf tmp && mkdir -p tmp/apt/{lists/partial,archives/partial,empty} "$root" "$kernel"

guest_apt() {
    local apt=$out/tmp/apt
    "$1" -qq -o APT::Architecture=arm64 -o APT::Architectures=arm64,amd64 \
        -o APT::Sandbox::User=root -o APT::Install-Recommends=false \
        -o Dir::State="$apt" -o Dir::State::status=/dev/null -o Dir::Cache="$apt" \
        -o Dir::Etc::SourceList="$apt/sources.list" -o Dir::Etc::SourceParts="$apt/empty" "${@:2}"
}

unpack_system() {
    echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror bookworm main" \
        >tmp/apt/sources.list
    guest_apt apt-get update
    # The installer's packages come ready installed: under emulation they would take it minutes.
    # shellcheck disable=SC2046
    guest_apt apt-get install --download-only '?and(?essential,?architecture(arm64))' \
        usr-is-merged mawk apt systemd-sysv udev kmod dbus openssh-server iproute2 procps \
        e2fsprogs $(grep -v lgpio "$here/../../firmware_cfg/packages.txt")
    mkdir -p "$root"/{usr/{bin,sbin,lib},debs}
    ln -s usr/bin usr/sbin usr/lib "$root"
    for deb in tmp/apt/archives/*.deb; do
        # Stored again without xz, which is slow to undo under emulation.
        rm -rf tmp/deb && mkdir tmp/deb && ar x --output tmp/deb "$deb"
        dpkg-deb --ctrl-tarfile "$deb" >tmp/deb/control.tar
        dpkg-deb --fsys-tarfile "$deb" >tmp/deb/data.tar
        tar -C "$root" --keep-directory-symlink -xf tmp/deb/data.tar
        ar rc "$root/debs/${deb##*/}" tmp/deb/{debian-binary,control.tar,data.tar}
    done
}

unpack_kernel() {
    version=$(guest_apt apt-cache show --no-all-versions linux-image-arm64 | grep -oP 'Depends: linux-image-\K\S+')
    (cd "$kernel" && guest_apt apt-get download "linux-image-$version" "linux-headers-$version" \
        "linux-headers-${version%-arm64}-common" "linux-kbuild-6.1:$(dpkg --print-architecture)" \
        linux-source-6.1 busybox-static)
    for deb in "$kernel"/*.deb; do dpkg-deb -x "$deb" "$kernel"; done
    cp "$kernel/boot/vmlinuz-$version" vmlinuz
    mv "$kernel/lib/modules" "$root/usr/lib/"
}

# Debian's kernel leaves out gpio-sim, and the simulated interrupts that it needs.
build_gpio_sim() {
    local source=$kernel/usr/src module=$out/tmp/module
    mkdir "$module"
    tar -C "$module" -xf "$source/linux-source-6.1.tar.xz" --occurrence --strip-components=3 \
        linux-source-6.1/{drivers/gpio/{gpio-sim.c,gpiolib.h},kernel/irq/irq_sim.c}
    sed -i 's/handle_simple_irq(irq_to_desc(irqnum))/generic_handle_irq(irqnum)/' "$module/irq_sim.c"
    printf 'obj-m := header.o\nheader-y := gpio-sim.o irq_sim.o\n' >"$module/Kbuild"
    make -s -C "$source/linux-headers-${version%-arm64}-common" O="$source/linux-headers-$version" \
        M="$module" ARCH=arm64 CROSS_COMPILE=aarch64-linux-gnu- modules
    cp "$module/header.ko" "$root/usr/lib/modules/$version/kernel/"
    depmod -b "$root" "$version"
}

build_initrd() {
    mkdir -p tmp/initrd/{dev,new}
    cp "$kernel/bin/busybox" tmp/initrd/
    {
        echo '#!/busybox sh'
        modprobe -d "$root" -S "$version" -a --show-depends virtio_pci virtio_blk crc32c_generic ext4 |
            awk '$1 == "insmod" && !seen[$2]++ {print $2}' | while read -r module; do
            cp "$module" tmp/initrd/ && echo "/busybox insmod /${module##*/}"
        done
        echo '/busybox mount -t devtmpfs dev /dev && /busybox mount -t ext4 /dev/vda /new'
        echo '/busybox mount --move /dev /new/dev'
        # shellcheck disable=SC2016
        echo 'exec /busybox switch_root /new "${start:-/sbin/init}"'
    } >tmp/initrd/init
    chmod +x tmp/initrd/init
    (cd tmp/initrd && find . | cpio --quiet -o -H newc) >initrd
}

# gpiozero wants a Pi's revision code, and the watchdog the label of a Pi's header.
build_device_tree() {
    qemu-system-aarch64 -M virt,dumpdtb=pi.dtb -cpu cortex-a72 -m 2048 -display none -nic none
    fdtput -r pi.dtb /pl061@9030000 /gpio-keys
    fdtput -cp pi.dtb /system /header/bank
    fdtput -t x pi.dtb /system linux,revision c03114
    fdtput -t s pi.dtb /header compatible gpio-simulator
    fdtput -t s pi.dtb /header/bank gpio-sim,label pinctrl-bcm2711
    fdtput -t u pi.dtb /header/bank ngpios 58
}

# Only Raspberry Pi's archive has python3-lgpio. The guest's apt gets one made from lgpio's wheel.
package_lgpio() {
    local repository=$root/srv/apt control=tmp/lgpio/DEBIAN/control
    "${PYTHON:-python3}" -m pip install --quiet --no-compile --only-binary :all: \
        --platform manylinux_2_34_aarch64 --python-version 3.11 \
        --target tmp/lgpio/usr/lib/python3/dist-packages lgpio==0.2.2.0
    mkdir -p "$repository" tmp/lgpio/DEBIAN
    printf '%s\n' 'Package: python3-lgpio' 'Version: 0.2.2' 'Architecture: arm64' \
        'Maintainer: Doodlebox' 'Description: lgpio, for the test guest' >"$control"
    dpkg-deb -b tmp/lgpio "$repository/lgpio.deb"
    {
        cat "$control"
        echo "Filename: ./lgpio.deb"
        echo "Size: $(stat -c %s "$repository/lgpio.deb")"
        echo "SHA256: $(sha256sum <"$repository/lgpio.deb" | cut -d' ' -f1)"
    } >"$repository/Packages"
    echo 'deb [trusted=yes] file:/srv/apt ./' >"$root/etc/apt/sources.list"
}

boot_once() {
    rm -f key key.pub && ssh-keygen -q -t ed25519 -N '' -C guest -f key
    ssh-keygen -q -t ed25519 -N '' -C guest -f "$root/etc/ssh/ssh_host_ed25519_key"
    cp key.pub "$root/etc/ssh/authorized_keys"
    install -m 755 "$here/first-boot.sh" "$root/first-boot"
    rm -f os.img && mke2fs -q -t ext4 -d "$root" os.img 5G
    qemu-system-aarch64 -M virt -cpu cortex-a72 -m 2048 -display none -nic none -no-reboot \
        -kernel vmlinuz -initrd initrd -append 'console=ttyAMA0 quiet panic=1 start=/first-boot' \
        -drive file=os.img,format=raw,if=virtio,cache=unsafe -serial file:first-boot.log
    grep -q 'first boot done' first-boot.log || { tail -30 first-boot.log && exit 1; }
}

for step in unpack_system unpack_kernel build_gpio_sim build_initrd build_device_tree \
    package_lgpio boot_once; do
    echo "$SECONDS s: $step"
    "$step"
done
rm -rf tmp
echo "$SECONDS s: built"
