#!/bin/sh -e
# Runs once, as process 1 of the guest: configures the unpacked packages and imitates a fresh Pi.
export PATH=/usr/sbin:/usr/bin DEBIAN_FRONTEND=noninteractive
mount -t proc proc /proc
mount -t sysfs sys /sys
ln -sf mawk /usr/bin/awk
touch /var/lib/dpkg/status
printf '#!/bin/sh\nexit 101\n' >/usr/sbin/policy-rc.d
chmod +x /usr/sbin/policy-rc.d
dpkg="dpkg --force-depends,unsafe-io,confnew --path-exclude=/usr/share/doc/* --path-exclude=/usr/share/locale/*"
set -f
$dpkg --install "$(find /debs -name 'base-passwd_*')"
$dpkg --unpack --recursive /debs 2>/dev/null
$dpkg --configure --pending
rm -r /debs /usr/sbin/policy-rc.d /first-boot

useradd --create-home --shell /bin/bash --password '*' ops
echo box >/etc/hostname
echo '127.0.0.1 localhost box' >/etc/hosts
echo '/dev/vda / ext4 defaults,noatime 0 0' >/etc/fstab
echo 'AuthorizedKeysFile /etc/ssh/authorized_keys' >/etc/ssh/sshd_config.d/test.conf
printf '[Match]\nType=ether\n[Network]\nAddress=10.0.2.15/24\n' >/etc/systemd/network/wired.network
printf 'uinput\nheader\n' >/etc/modules-load.d/test.conf
systemctl enable systemd-networkd
systemctl mask systemd-networkd-wait-online apt-daily.timer apt-daily-upgrade.timer
mkdir -p /boot/firmware
printf 'dtparam=audio=on\ndtoverlay=vc4-kms-v3d\n[cm4]\notg_mode=1\n' >/boot/firmware/config.txt
echo 'console=tty1 root=PARTUUID=00000000-02 rootfstype=ext4 rootwait' >/boot/firmware/cmdline.txt

sync
echo u >/proc/sysrq-trigger
echo 'first boot done'
echo o >/proc/sysrq-trigger
sleep 60
