// How the hole looks.
import * as THREE from "three";
import { seededRandom } from "../random";
import { paint, Tracer, trees } from "../stage";
import { vector } from "../vector";
import { carpet, CUP, CUP_RADIUS, LAWN_Z, MILL, PARTS, STICK, TEE } from "./hole";

export const BALL_RADIUS = 0.07;
const LAWN = 0x2c5e3a;
/** With a `renderOrder` above 0, for what the player must see wherever it is. */
const ON_TOP = { depthTest: false, transparent: true };
const FADED_OPACITY = 0.35;

function solid(geometry: THREE.BufferGeometry, color: number, style: THREE.MeshLambertMaterialParameters = {}) {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ color, side: THREE.DoubleSide, ...style }));
  return Object.assign(mesh, { castShadow: true, receiveShadow: true });
}

/** three.js makes cylinders and cones along y. */
const upright = (geometry: THREE.BufferGeometry, x: number, y: number, z: number) =>
  geometry.rotateX(Math.PI / 2).translate(x, y, z);

function mill() {
  const [x, y, faceted] = [MILL.hub.x + 0.85, MILL.hub.y, { flatShading: true }];
  const axle = new THREE.CylinderGeometry(0.09, 0.09, 0.6)
    .rotateZ(Math.PI / 2)
    .translate(MILL.hub.x + 0.2, y, MILL.hub.z);
  return [
    solid(PARTS.millBase, 0xc9553d),
    solid(upright(new THREE.CylinderGeometry(0.48, 0.68, 1.5, 8).rotateY(Math.PI / 8), x, y, 1.39), 0xf4ead5, faceted),
    solid(upright(new THREE.ConeGeometry(0.66, 0.7, 8).rotateY(Math.PI / 8), x, y, 2.49), 0x2f4f6f, faceted),
    solid(axle, 0x5a4030),
  ];
}

function cup(): THREE.Mesh[] {
  const { x, y } = CUP;
  const pennant = [
    vector(x, y, STICK.height),
    vector(x, y, STICK.height - 0.45),
    vector(x + 0.55, y - 0.5, STICK.height - 0.25),
  ];
  return [
    solid(upright(new THREE.CylinderGeometry(CUP_RADIUS, CUP_RADIUS, 1 / 3, 24, 1, true), x, y, -1 / 6), 0x59605c),
    solid(new THREE.CircleGeometry(CUP_RADIUS, 24).translate(x, y, -1 / 3), 0x151a17),
    solid(new THREE.RingGeometry(CUP_RADIUS, CUP_RADIUS + 0.025, 32).translate(x, y, 0.003), 0xffffff),
    solid(
      upright(
        new THREE.CylinderGeometry(STICK.radius, STICK.radius, STICK.height + 1 / 3),
        x,
        y,
        STICK.height / 2 - 1 / 6,
      ),
      0xffffff,
    ),
    solid(new THREE.BufferGeometry().setFromPoints(pennant), 0xffcf4a, { flatShading: true, emissive: 0x604400 }),
  ];
}

function garden(): THREE.Object3D[] {
  const random = seededRandom(5);
  const firs: [number, number, number][] = [
    [-3.6, 8.5, 3.4],
    [-2.4, 12.4, 4.2],
    [-5.2, 11.6, 3],
    [0.6, 16, 3.8],
    [4.2, 17, 3],
    [8, 18, 4.2],
    [15.5, 16, 3.6],
    [16.4, 11.5, 4.2],
    [14.6, 7.4, 3],
    [11.6, 3.6, 3.4],
    [9.4, 0.4, 2.6],
    [-5.6, 5.4, 2.6],
    [13.5, 0.5, 4],
    [-3, 17, 3.4],
  ];
  const stones = Array.from({ length: 26 }, (_, index) => {
    const angle = (2 * Math.PI * index) / 26;
    const stone = new THREE.IcosahedronGeometry(0.2 + 0.1 * random()).rotateZ(index).scale(1, 1, 0.6);
    return solid(stone.translate(6.8 + 2.4 * Math.cos(angle), 6.6 + 2 * Math.sin(angle), LAWN_Z), 0x9aa39c, {
      flatShading: true,
    });
  });
  const pond = solid(new THREE.CircleGeometry(1, 32).scale(2.4, 2, 1).translate(6.8, 6.6, LAWN_Z + 0.02), 0x3f9fc4);
  const lawn = solid(new THREE.PlaneGeometry(300, 300).translate(0, 0, LAWN_Z), LAWN);
  pond.castShadow = lawn.castShadow = false;
  return [lawn, pond, ...stones, trees(firs, LAWN_Z)];
}

export class Scenery extends THREE.Scene {
  readonly sails = solid(PARTS.sails, 0xfff8e8);
  readonly ball;
  /** A ring about the ball, which is only a few pixels wide. */
  readonly halo;
  readonly aim = new Tracer({ color: 0xffffff, linewidth: 4, ...ON_TOP });
  readonly hint = new Tracer({ color: 0xffcf4a, linewidth: 3, dashed: true, dashSize: 0.16, gapSize: 0.12, ...ON_TOP });
  private readonly mill = [...mill(), this.sails];

  constructor() {
    super();
    const checks = paint(64, 64, (pen) => {
      pen.fillStyle = "#fff";
      pen.fillRect(0, 0, 64, 64);
      pen.fillStyle = "#f1f5ef";
      for (const at of [0, 32]) pen.fillRect(at, at, 32, 32);
    });
    checks.wrapS = checks.wrapT = THREE.RepeatWrapping;
    checks.repeat.setScalar(0.7);
    const floor = solid(carpet(true), 0x55b85a, { map: checks, polygonOffset: true, polygonOffsetFactor: 1 });
    const teeMat = solid(new THREE.CircleGeometry(0.4, 32).translate(TEE.x, TEE.y, 0.002), 0x2f8a48);
    floor.castShadow = teeMat.castShadow = false;

    // The band shows it spin.
    const band = paint(4, 16, (pen) => {
      pen.fillStyle = "#fff";
      pen.fillRect(0, 0, 4, 16);
      pen.fillStyle = "#e0452f";
      pen.fillRect(0, 7, 4, 2);
    });
    this.ball = solid(new THREE.SphereGeometry(BALL_RADIUS, 20, 16), 0xffffff, {
      map: band,
      emissive: 0xd0d0d0,
      emissiveMap: band,
      side: THREE.FrontSide,
      ...ON_TOP,
    });
    this.ball.receiveShadow = false;
    const ring = paint(64, 64, (pen) => {
      pen.arc(32, 32, 28, 0, 2 * Math.PI);
      Object.assign(pen, { strokeStyle: "#fff", lineWidth: 4 }).stroke();
    });
    this.halo = new THREE.Sprite(new THREE.SpriteMaterial({ map: ring, opacity: 0.8, ...ON_TOP }));
    this.halo.scale.setScalar(0.5);
    this.sails.position.copy(MILL.hub);
    for (const line of [this.aim, this.hint]) line.renderOrder = 1;
    this.ball.renderOrder = this.halo.renderOrder = 2;
    for (const { material } of this.mill) material.transparent = true;

    const sun = new THREE.DirectionalLight(0xfff0d6, 2.3);
    sun.position.set(-8, 10, 17);
    sun.target.position.set(5.5, 8, 0);
    sun.castShadow = true;
    Object.assign(sun.shadow.camera, { left: -14, right: 14, top: 14, bottom: -14, far: 50 });
    Object.assign(sun.shadow, { normalBias: 0.03, bias: -0.0004, radius: 2 }).mapSize.setScalar(2048);
    const sky = new THREE.HemisphereLight(0xdcecff, 0x6a7a55, 1.5);
    sky.position.set(-0.3, -0.6, 1);

    this.background = new THREE.Color(LAWN);
    const rails = solid(PARTS.rails, 0xf1e3c4, { flatShading: true, emissive: 0x2a251c });
    const loop = solid(PARTS.loop, 0xf0683c, { emissive: 0x401004 });
    // Sheets with no thickness would shade themselves in stripes.
    rails.receiveShadow = loop.receiveShadow = false;
    this.add(floor, teeMat, rails, loop);
    this.add(...this.mill, ...cup(), ...garden(), this.ball, this.halo, this.aim, this.hint);
    this.add(sun, sun.target, sky);
  }

  /** `position` is the ball's lowest point, as the library gives it. */
  placeBall(position: THREE.Vector3Like): void {
    this.halo.position.copy(this.ball.position.set(position.x, position.y, position.z + BALL_RADIUS));
  }

  /** A ball that is to be played shows through whatever hides it, and the mill fades to show the way out. */
  revealBall(isToBePlayed: boolean, eye: THREE.Vector3): void {
    const ball = this.ball.position;
    const sight = new THREE.Raycaster(eye, ball.clone().sub(eye).normalize(), 0, eye.distanceTo(ball));
    const walls = this.mill.filter((part) => part !== this.sails);
    const isHidden = isToBePlayed && sight.intersectObjects(walls).length > 0;
    for (const { material } of this.mill) material.opacity = isHidden ? FADED_OPACITY : 1;
    this.ball.material.depthTest = !isToBePlayed;
  }
}
